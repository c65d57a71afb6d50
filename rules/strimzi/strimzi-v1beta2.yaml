summary: The first versions of KafkaTopic and KafkaUser have the same fields as v1beta2.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
example: |
  apiVersion: kafka.strimzi.io/v1beta1
  kind: KafkaTopic
  metadata:
    name: invoices
  spec:
    partitions: 12
match:
  kafka.strimzi.io/v1alpha1: [KafkaTopic, KafkaUser]
  kafka.strimzi.io/v1beta1: [KafkaTopic, KafkaUser]
to: kafka.strimzi.io/v1beta2
