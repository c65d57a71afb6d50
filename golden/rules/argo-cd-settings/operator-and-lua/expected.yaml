apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: main
spec:
  extraConfig:
    resource.customizations.health.networking.k8s.io_Ingress: |
      return {status = obj.spec.backend.serviceName and "Healthy" or "Degraded"}
  resourceIgnoreDifferences:
    resourceIdentifiers:
      - group: networking.k8s.io
        kind: Ingress
        customization:
          jsonPointers: [/spec/defaultBackend]
