apiVersion: scheduling.k8s.io/v1alpha2
kind: PodGroup
metadata:
  name: training-workers
spec:
  podGroupTemplateRef:
    workload:
      workloadName: training
      podGroupTemplateName: workers
  disruptionMode: PodGroup
  schedulingPolicy:
    gang:
      minCount: 4
