apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata: {name: billing}
spec:
  authentication: {type: tls}
