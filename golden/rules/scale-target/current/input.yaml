apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: core-group
spec:
  maxReplicas: 5
  scaleTargetRef: {apiVersion: v1, kind: ReplicationController, name: web}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: namesake-in-another-group
spec:
  maxReplicas: 5
  scaleTargetRef: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, name: store}
