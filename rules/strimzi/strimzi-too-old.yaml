summary: The versions before v1beta2 have other listeners, metrics and logging.
link: https://github.com/strimzi/strimzi-kafka-operator/releases/tag/0.22.0
example: |
  apiVersion: kafka.strimzi.io/v1beta1
  kind: Kafka
  metadata:
    name: events
match:
  kafka.strimzi.io/v1alpha1: [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaRebalance]
  kafka.strimzi.io/v1beta1: [Kafka, KafkaConnect]
manual: Convert it to v1beta2 with the api-conversion tool of Strimzi 0.22, and run kmigrate again.
