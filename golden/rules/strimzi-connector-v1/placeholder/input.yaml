apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnector
metadata: {name: undecided}
spec:
  pause: ${PAUSED}
