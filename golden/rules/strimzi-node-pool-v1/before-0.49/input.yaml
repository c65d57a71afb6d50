apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaNodePool
metadata: {name: brokers}
spec: {replicas: 2, roles: [broker], storage: {type: ephemeral}}
