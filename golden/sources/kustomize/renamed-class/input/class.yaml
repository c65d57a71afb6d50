apiVersion: scheduling.k8s.io/v1beta1
kind: PriorityClass
metadata:
  name: urgent
value: 1000
