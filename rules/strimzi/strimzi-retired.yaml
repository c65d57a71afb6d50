summary: Strimzi retired the first MirrorMaker, and Connect with source-to-image.
link: https://github.com/strimzi/strimzi-kafka-operator/blob/main/CHANGELOG.md
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaMirrorMaker
  metadata:
    name: standby
match:
  kafka.strimzi.io/v1alpha1: [KafkaConnectS2I, KafkaMirrorMaker]
  kafka.strimzi.io/v1beta1: [KafkaConnectS2I, KafkaMirrorMaker]
  kafka.strimzi.io/v1beta2: [KafkaConnectS2I, KafkaMirrorMaker]
manual: >-
  Write it anew: a KafkaMirrorMaker as a KafkaMirrorMaker2, with IdentityReplicationPolicy to keep
  the topics' names, and a KafkaConnectS2I as a KafkaConnect with `build`.
