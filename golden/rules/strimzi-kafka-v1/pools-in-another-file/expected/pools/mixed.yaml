apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: mixed
  labels:
    strimzi.io/cluster: events
spec:
  replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}
