apiVersion: scheduling.k8s.io/v1beta1
kind: PodGroup
metadata:
  name: training-workers
spec:
  workloadRef:
    workloadName: training
    templateName: workers
  disruptionMode:
    all: {}
  schedulingPolicy:
    gang:
      minCount: 4
