apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingWebhookConfiguration
metadata:
  name: sidecar
webhooks:
  - name: sidecar.example.com
    clientConfig:
      service: {name: injector, namespace: mesh}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
  - name: labels.example.com
    sideEffects: Unknown
    failurePolicy: Fail
    clientConfig:
      service: {name: labeller, namespace: mesh}
