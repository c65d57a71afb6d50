summary: A KafkaNodePool moved to kafka.strimzi.io/v1, without storage overrides.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata:
    name: brokers
    labels: {strimzi.io/cluster: events}
  spec:
    replicas: 3
    roles: [broker]
    storage: {type: persistent-claim, size: 100Gi}
match:
  kafka.strimzi.io/v1beta2: [KafkaNodePool]
to: kafka.strimzi.io/v1
unfinished:
  - spec.storage.overrides: {exists: true}
  - spec.storage.volumes.*.overrides: {exists: true}
steps:
  - remove: [spec.storage.overrides, spec.storage.volumes.*.overrides]
    note: Strimzi has ignored overrides since 0.46. Nodes with another storage class need a pool of their own.
