apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaUser
metadata: {name: billing}
spec:
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: invoices}
        operation: Read  # only
      - resource: {type: group, name: billing}
        operation: All
        operations: [Read]
