summary: The admission webhooks' own configuration moved to apiserver.config.k8s.io/v1, under a new kind.
link: https://kubernetes.io/docs/reference/config-api/apiserver-webhookadmission.v1/
example: |
  apiVersion: apiserver.config.k8s.io/v1alpha1
  kind: WebhookAdmission
  kubeConfigFile: /etc/kubernetes/webhooks.conf
match:
  apiserver.config.k8s.io/v1alpha1: [WebhookAdmission]
to: apiserver.config.k8s.io/v1 WebhookAdmissionConfiguration
