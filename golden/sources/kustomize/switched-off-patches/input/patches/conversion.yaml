apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: kilns.example.com
spec:
  conversion:
    strategy: Webhook
    webhookClientConfig:
      service:
        namespace: system
        name: converter
