apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaMirrorMaker2
metadata:
  name: standby
spec:
  connectCluster: west
  clusters:
    # The old data centre.
    - alias: east
      bootstrapServers: east:9092  # through the tunnel
    - alias: west
      bootstrapServers: west:9092
      config:
        group.id: standby
  mirrors:
    - sourceCluster: east
      targetCluster: west
      topicsBlacklistPattern: tmp-.*
      sourceConnector:
        pause: true
    - sourceCluster: east
      targetCluster: west
      heartbeatConnector: {}
      checkpointConnector: {}
