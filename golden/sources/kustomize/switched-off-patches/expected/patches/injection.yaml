# Its object is in a folder that is switched off too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: kilns
webhooks:
- name: kilns.example.com
  clientConfig:
    caBundle: Cg==
