apiVersion: scheduling.k8s.io/v1alpha1
kind: Workload
metadata:
  name: training
spec:
  podGroups:
    - name: workers
      policy:
        gang:
          minCount: 4
