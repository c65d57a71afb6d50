apiVersion: policy/{{ if ge (int .Capabilities.KubeVersion.Minor) 21 }}v1{{ else }}v1beta1{{ end }}
kind: PodDisruptionBudget
metadata:
  name: three
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
