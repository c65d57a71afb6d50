apiVersion: kafka.strimzi.io/v1
kind: KafkaBridge
metadata: {name: http}
spec:
  replicas: 1
  bootstrapServers: events:9092
