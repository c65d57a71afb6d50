summary: A KafkaConnector moved to kafka.strimzi.io/v1, where `state` replaces `pause`.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata:
    name: archive
  spec:
    class: org.apache.kafka.connect.file.FileStreamSinkConnector
    pause: true
match:
  kafka.strimzi.io/v1beta2: [KafkaConnector]
to: kafka.strimzi.io/v1
unfinished: {spec.pause: {exists: true}}
steps:
  - each: spec
    steps:
      - when: {pause: true}
        unless: {state: {exists: true}}
        steps:
          - move: {pause: state}
          - set: {state: paused}
      - remove: pause
