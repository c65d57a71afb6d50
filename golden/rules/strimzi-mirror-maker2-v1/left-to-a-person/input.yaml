apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaMirrorMaker2
metadata: {name: both-ways}
spec:
  connectCluster: west
  clusters:
    - {alias: east, bootstrapServers: "east:9092"}
    - {alias: west, bootstrapServers: "west:9092"}
  mirrors:
    - {sourceCluster: west, targetCluster: east}
---
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaMirrorMaker2
metadata: {name: misspelt}
spec:
  connectCluster: wets
  clusters:
    - {alias: west, bootstrapServers: "west:9092"}
