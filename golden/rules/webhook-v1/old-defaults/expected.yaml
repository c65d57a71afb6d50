apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: sidecar
webhooks:
  - name: sidecar.example.com
    admissionReviewVersions:
      - v1beta1
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Exact
    timeoutSeconds: 30
    clientConfig:
      service: {name: injector, namespace: mesh}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
  - name: labels.example.com
    sideEffects: None
    failurePolicy: Fail
    admissionReviewVersions:
      - v1beta1
    matchPolicy: Exact
    timeoutSeconds: 30
    clientConfig:
      service: {name: labeller, namespace: mesh}
