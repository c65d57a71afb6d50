apiVersion: admissionregistration.k8s.io/v1beta1
kind: ValidatingWebhookConfiguration
metadata:
  name: quota
webhooks:
  - name: quota.example.com
    sideEffects: Some
    clientConfig:
      url: https://quota.example.com/reserve
