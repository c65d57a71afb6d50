apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: on-zookeeper}
spec:
  kafka: {replicas: 3}
  zookeeper: {replicas: 3}
---
apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: events, namespace: without-a-pool}
spec:
  kafka: {replicas: 3}
---
apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: events, namespace: shop}
spec:
  kafka:
    authorization: {type: opa, url: "http://opa:8181"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: mixed
  namespace: shop
  labels: {strimzi.io/cluster: events}
spec: {replicas: 3, roles: [broker, controller], storage: {type: ephemeral}}
