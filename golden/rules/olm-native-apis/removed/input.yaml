apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: budgets.v0.3.0
spec:
  nativeAPIs:
    - {group: policy, version: v1beta1, kind: PodDisruptionBudget}
    - {group: "", version: v1, kind: Pod}
