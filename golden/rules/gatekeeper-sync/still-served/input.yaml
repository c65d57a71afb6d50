apiVersion: syncset.gatekeeper.sh/v1alpha1
kind: SyncSet
metadata:
  name: budgets
spec:
  gvks:
    - {group: policy, version: v1beta1, kind: PodDisruptionBudget}
