apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata: {name: billing}
spec:
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: invoices}
        operations:
          - Read  # only
      - resource: {type: group, name: billing}
        operations: [Read]
