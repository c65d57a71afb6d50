apiVersion: kafka.strimzi.io/v1
kind: KafkaConnect
metadata:
  name: sinks
spec:
  bootstrapServers: events:9092
  groupId: sinks
  configStorageTopic: connect-cluster-configs
  offsetStorageTopic: connect-cluster-offsets
  statusStorageTopic: connect-cluster-status
  replicas: 3
  config:
    config.storage.replication.factor: 1
