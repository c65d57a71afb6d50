apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: account
spec:
  rules:
    - name: not-default
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        assert:
          object:
            spec:
              (serviceAccountName == 'default'): false
