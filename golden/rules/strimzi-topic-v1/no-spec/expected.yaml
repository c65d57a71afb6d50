apiVersion: kafka.strimzi.io/v1
kind: KafkaRebalance
metadata:
  name: all
spec: {}
