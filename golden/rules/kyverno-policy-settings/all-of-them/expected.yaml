apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: defaults
spec:
  webhookConfiguration:
    failurePolicy: Ignore # never hold up a deploy
    timeoutSeconds: 20
  rules:
    - name: config
      match:
        any:
          - resources:
              kinds: [Namespace]
      generate:
        generateExisting: true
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
        mutateExistingOnPolicyUpdate: true
        targets:
          - {apiVersion: v1, kind: Secret, name: token, namespace: shop}
        patchStrategicMerge:
          metadata:
            labels: {stale: "true"}
