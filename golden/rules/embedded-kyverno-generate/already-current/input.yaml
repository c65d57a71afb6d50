apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: deny-all
spec:
  rules:
    - name: deny-all
      match:
        any:
          - resources:
              kinds: [Namespace]
      generate:
        apiVersion: networking.k8s.io/v1
        kind: NetworkPolicy
        name: deny-all
        data:
          spec:
            podSelector: {}
