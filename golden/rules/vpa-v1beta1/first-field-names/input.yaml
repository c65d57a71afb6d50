apiVersion: poc.autoscaling.k8s.io/v1alpha1
kind: VerticalPodAutoscaler
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
  resourcePolicy:
    containerPolicies:
      - name: nginx # the only one that grows
        mode: On
      - name: "*"
        mode: Off
status:
  lastUpdateTime: "2018-05-01T10:00:00Z"
  recommendation:
    containerRecommendations:
      - name: nginx
        target: {cpu: 200m}
        minRecommended: {cpu: 100m}
        maxRecommended: {cpu: 400m}
---
apiVersion: poc.autoscaling.k8s.io/v1alpha1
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
