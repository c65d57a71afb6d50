summary: KafkaTopic and KafkaRebalance moved to kafka.strimzi.io/v1, which requires a spec.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata:
    name: invoices
  spec:
    partitions: 12
match:
  kafka.strimzi.io/v1beta2: [KafkaRebalance, KafkaTopic]
to: kafka.strimzi.io/v1
steps:
  - default: {spec: {}}
