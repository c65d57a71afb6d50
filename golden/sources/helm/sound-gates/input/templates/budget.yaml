{{- $minor := .Capabilities.KubeVersion.Minor | trimSuffix "+" | int }}
apiVersion: policy/{{ if ge $minor 21 }}v1{{ else }}v1beta1{{ end }}
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
