apiVersion: kafka.strimzi.io/v1beta1
kind: KafkaTopic
metadata: {name: invoices}
spec: {partitions: 3}
