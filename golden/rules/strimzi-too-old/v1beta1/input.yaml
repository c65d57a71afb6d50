apiVersion: kafka.strimzi.io/v1beta1
kind: Kafka
metadata: {name: events}
