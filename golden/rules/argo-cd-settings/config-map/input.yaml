apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  # the autoscaler owns the count
  resource.customizations.ignoreDifferences.extensions_Deployment: |
    jsonPointers:
      - /spec/replicas
  resource.customizations.ignoreDifferences.apiextensions.k8s.io_CustomResourceDefinition: |
    jsonPointers:
      - /spec/conversion/webhookClientConfig/caBundle  # injected
  resource.customizations: |
    extensions/Ingress:
      ignoreDifferences: |
        jqPathExpressions:
          - .spec.backend.serviceName
      health.lua: |
        return {status = "Healthy"}
  resource.exclusions: |
    - apiGroups: [extensions]
      kinds: [NetworkPolicy, ReplicaSet]
      clusters: ["*"]
