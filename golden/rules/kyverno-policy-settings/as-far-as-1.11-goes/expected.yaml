apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: defaults
spec:
  failurePolicy: Ignore # never hold up a deploy
  webhookTimeoutSeconds: 20
  schemaValidation: false
  generateExisting: true
  mutateExistingOnPolicyUpdate: true
  rules:
    - name: config
      match:
        any:
          - resources:
              kinds: [Namespace]
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: defaults
        namespace: "{{ request.object.metadata.name }}"
        data:
          data: {tier: free}
    - name: new-only
      match:
        any:
          - resources:
              kinds: [Namespace]
      generate:
        generateExisting: false
        apiVersion: v1
        kind: ConfigMap
        name: welcome
        namespace: "{{ request.object.metadata.name }}"
        data:
          data: {tier: free}
    - name: mark
      match:
        any:
          - resources:
              kinds: [ConfigMap]
      mutate:
        targets:
          - {apiVersion: v1, kind: Secret, name: token, namespace: shop}
        patchStrategicMerge:
          metadata:
            labels: {stale: "true"}
