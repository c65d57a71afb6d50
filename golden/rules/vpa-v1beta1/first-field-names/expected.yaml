apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata:
  name: web
spec:
  targetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
  resourcePolicy:
    containerPolicies:
      - containerName: nginx # the only one that grows
        mode: Auto
      - containerName: "*"
        mode: "Off"
status:
  recommendation:
    containerRecommendations:
      - containerName: nginx
        target: {cpu: 200m}
        lowerBound: {cpu: 100m}
        upperBound: {cpu: 400m}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscalerCheckpoint
metadata:
  name: web-nginx
spec:
  vpaObjectName: web
  containerName: nginx
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: nginx, image: "nginx:1.27"}
