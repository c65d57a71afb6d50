{{- if include "toolbox.isOld" . }}
apiVersion: policy/v1beta1
{{- else }}
apiVersion: policy/v1
{{- end }}
kind: PodDisruptionBudget
metadata:
  name: two
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
