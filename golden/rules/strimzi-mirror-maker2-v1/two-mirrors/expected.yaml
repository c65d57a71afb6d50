apiVersion: kafka.strimzi.io/v1
kind: KafkaMirrorMaker2
metadata:
  name: standby
spec:
  replicas: 3
  target:
    alias: west
    bootstrapServers: west:9092
    groupId: standby
    configStorageTopic: mirrormaker2-cluster-configs
    offsetStorageTopic: mirrormaker2-cluster-offsets
    statusStorageTopic: mirrormaker2-cluster-status
  mirrors:
    - # The old data centre.
      source:
        alias: east
        bootstrapServers: east:9092  # through the tunnel
      topicsExcludePattern: tmp-.*
      sourceConnector:
        state: paused
    - source:
        alias: east
        bootstrapServers: east:9092
      checkpointConnector: {}
