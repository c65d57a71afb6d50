apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata:
  name: events
  annotations:
    strimzi.io/kraft: enabled
spec:
  kafka:
    replicas: 3
    storage:
      type: ephemeral
    listeners:
      - {name: plain, port: 9092, type: internal, tls: false}
    template:
      statefulset: {}
  zookeeper:
    replicas: 3
  entityOperator:
    tlsSidecar: {logLevel: debug}
    topicOperator:
      reconciliationIntervalSeconds: 90  # topics change seldom
    userOperator:
      reconciliationIntervalSeconds: 60
      reconciliationIntervalMs: 5000
      zookeeperSessionTimeoutSeconds: 6
  cruiseControl:
    brokerCapacity:
      disk: 100Gi
