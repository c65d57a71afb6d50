title: Strimzi
addon: true
newest: "1.1"
apis:
  kafka.strimzi.io/v1alpha1:
    - {kinds: [KafkaTopic, KafkaUser], removed: "1.0"}
    - kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnectS2I, KafkaConnector, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaRebalance]
      removed: "0.23"
  kafka.strimzi.io/v1beta1:
    - {kinds: [KafkaTopic, KafkaUser], removed: "1.0"}
    - {kinds: [Kafka, KafkaConnect, KafkaConnectS2I, KafkaMirrorMaker], removed: "0.23"}
  kafka.strimzi.io/v1beta2:
    - kinds: &kinds [Kafka, KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser]
      since: "0.22"
      removed: "1.0"
    - {kinds: [KafkaConnectS2I], removed: "0.25"}
    - {kinds: [KafkaMirrorMaker], removed: "0.46"}
  kafka.strimzi.io/v1: {kinds: *kinds, since: "0.49"}
