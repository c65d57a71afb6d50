apiVersion: kafka.strimzi.io/v1
kind: KafkaConnector
metadata: {name: paused}
spec:
  state: paused  # until Monday
  tasksMax: 1
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaConnector
metadata: {name: state-wins}
spec:
  state: stopped
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaConnector
metadata: {name: running}
spec:
  tasksMax: 1
