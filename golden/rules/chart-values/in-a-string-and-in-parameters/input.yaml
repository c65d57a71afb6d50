apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: agent
spec:
  sources:
    - chart: agent
      helm:
        values: |
          nodeSelector:
            failure-domain.beta.kubernetes.io/zone: north
        parameters:
          - {name: podSecurityPolicy.enabled, value: "true"}
