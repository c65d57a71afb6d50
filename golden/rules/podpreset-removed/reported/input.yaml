apiVersion: settings.k8s.io/v1alpha1
kind: PodPreset
metadata:
  name: proxy
spec:
  selector:
    matchLabels:
      app: web
  env:
    - name: HTTP_PROXY
      value: http://proxy:3128
