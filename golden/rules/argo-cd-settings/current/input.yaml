apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.ignoreResourceUpdates.all: |
    jsonPointers: [/status]
  resource.customizations.ignoreResourceUpdates.discovery.k8s.io_EndpointSlice: |
    jsonPointers: [/metadata, /endpoints, /ports]
  resource.customizations.health.networking.k8s.io_Ingress: |
    return {status = obj.spec.rules[1].http.paths[1].backend and "Healthy" or "Degraded"}
  resource.customizations.health.cert-manager.io_Certificate: |
    return {status = "Healthy"}
  resource.customizations.ignoreDifferences.apps_Deployment: "{ not: yaml"
  resource.inclusions: "["
  resource.exclusions: |
    - apiGroups: ["", discovery.k8s.io]
      kinds: [Endpoints, EndpointSlice]
    - apiGroups: [cert-manager.io]
      kinds: [CertificateRequest]
