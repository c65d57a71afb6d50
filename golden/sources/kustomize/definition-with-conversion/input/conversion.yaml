apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: entries.example.org
spec:
  conversion:
    strategy: Webhook
    webhookClientConfig:
      service: {namespace: system, name: converter, path: /convert}
