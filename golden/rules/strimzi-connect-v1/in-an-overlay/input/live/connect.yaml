apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: sinks
spec:
  config:
    group.id: live-sinks
    config.storage.replication.factor: 3
