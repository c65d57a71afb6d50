apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaRebalance
metadata:
  name: all
