apiVersion: admissionregistration.k8s.io/v1beta1
kind: ValidatingWebhookConfiguration
metadata:
  name: policy
webhooks:
  - name: policy.example.com
    clientConfig:
      url: https://policy.example.com/pods
  - name: policy.example.com
    clientConfig:
      url: https://policy.example.com/services
