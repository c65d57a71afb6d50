apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: main
spec:
  extraConfig:
    resource.customizations.health.extensions_Ingress: |
      return {status = obj.spec.backend.serviceName and "Healthy" or "Degraded"}
  resourceIgnoreDifferences:
    resourceIdentifiers:
      - group: extensions
        kind: Ingress
        customization:
          jsonPointers: [/spec/backend]
