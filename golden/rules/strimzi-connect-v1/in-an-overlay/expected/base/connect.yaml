apiVersion: kafka.strimzi.io/v1
kind: KafkaConnect
metadata:
  name: sinks
spec:
  replicas: 3
  bootstrapServers: events:9092
  groupId: sinks
  configStorageTopic: connect-cluster-configs
  offsetStorageTopic: connect-cluster-offsets
  statusStorageTopic: connect-cluster-status
  config:
    config.storage.replication.factor: 1
