apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  # the autoscaler owns the count
  resource.customizations.ignoreDifferences.apps_Deployment: |
    jsonPointers:
      - /spec/replicas
  resource.customizations.ignoreDifferences.apiextensions.k8s.io_CustomResourceDefinition: |
    jsonPointers:
      - /spec/conversion/webhook/clientConfig/caBundle  # injected
  resource.customizations: |
    networking.k8s.io/Ingress:
      ignoreDifferences: |
        jqPathExpressions:
          - .spec.defaultBackend.service.name
      health.lua: |
        return {status = "Healthy"}
  resource.exclusions: |
    - apiGroups: [extensions]
      kinds: [NetworkPolicy, ReplicaSet]
      clusters: ["*"]
    - apiGroups: [networking.k8s.io]
      kinds: [NetworkPolicy]
      clusters: ["*"]
    - apiGroups: [apps]
      kinds: [ReplicaSet]
      clusters: ["*"]
