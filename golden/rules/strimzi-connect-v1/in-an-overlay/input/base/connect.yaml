apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: sinks
spec:
  bootstrapServers: events:9092
  config:
    group.id: sinks
    config.storage.replication.factor: 1
