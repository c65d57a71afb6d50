apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
  annotations:
    strimzi.io/kraft: enabled
spec:
  kafka:
    listeners:
      - {name: plain, port: 9092, type: internal, tls: false}
  entityOperator:
    topicOperator:
      reconciliationIntervalMs: 90000  # topics change seldom
    userOperator:
      reconciliationIntervalMs: 5000
  cruiseControl: {}
