apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: removed-version
spec:
  maxReplicas: 5
  scaleTargetRef:
    apiVersion: apps/v1
    kind: StatefulSet
    name: store
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: no-version
spec:
  maxReplicas: 5
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: kind-in-lower-case
spec:
  maxReplicas: 5
  scaleTargetRef: {apiVersion: apps/v1, kind: deployment, name: web}
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata:
  name: web
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
