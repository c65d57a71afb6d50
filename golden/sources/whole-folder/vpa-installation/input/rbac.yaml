apiVersion: v1
kind: ServiceAccount
metadata:
  name: vpa
  namespace: vpa
---
apiVersion: rbac.authorization.k8s.io/v1beta1
kind: ClusterRole
metadata:
  name: vpa
rules:
  - apiGroups: [autoscaling.k8s.io]
    resources: [verticalpodautoscalers, verticalpodautoscalercheckpoints]
    verbs: ["*"]
  - apiGroups: [""]
    resources: [pods, pods/eviction]
    verbs: [get, list, watch, create]
  # The updater counts a workload's replicas before it evicts one.
  - apiGroups: [extensions]
    resources: [replicasets]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: vpa
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: vpa
subjects:
  - kind: ServiceAccount
    name: vpa
    namespace: vpa
