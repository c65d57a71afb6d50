apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata: {name: oauth}
spec:
  authentication: {type: oauth}
---
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata: {name: mounts}
spec:
  externalConfiguration:
    volumes:
      - {name: keys, secret: {secretName: keys}}
