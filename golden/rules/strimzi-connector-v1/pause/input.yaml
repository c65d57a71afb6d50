apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnector
metadata: {name: paused}
spec:
  pause: true  # until Monday
  tasksMax: 1
---
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnector
metadata: {name: state-wins}
spec:
  pause: true
  state: stopped
---
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnector
metadata: {name: running}
spec:
  pause: false
  tasksMax: 1
