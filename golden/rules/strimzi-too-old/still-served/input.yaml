apiVersion: kafka.strimzi.io/v1alpha1
kind: KafkaConnector
metadata: {name: archive}
