summary: A KafkaUser moved to kafka.strimzi.io/v1, where each ACL has a list of operations.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaUser
  metadata:
    name: billing
  spec:
    authorization:
      type: simple
      acls:
        - resource: {type: topic, name: invoices}
          operation: Read
match:
  kafka.strimzi.io/v1beta2: [KafkaUser]
to: kafka.strimzi.io/v1
unfinished: {spec.authorization.acls.*.operation: {exists: true}}
steps:
  - default: {spec: {}}
  - each: spec.authorization.acls.*
    when: {operation: {exists: true}}
    steps:
      - {when: {operations: {empty: false}}, remove: operation}
      - prune: operations
      - move: {operation: operations.0}
