apiVersion: kafka.strimzi.io/v1
kind: KafkaConnect
metadata:
  name: sinks
spec:
  groupId: live-sinks
  config:
    config.storage.replication.factor: 3
