{{- if .Values.persistent }}
apiVersion: apps/v1
kind: StatefulSet
{{- else }}
apiVersion: apps/v1
kind: Deployment
{{- end }}
metadata:
  name: web
spec:
  {{- if .Values.persistent }}
  serviceName: web
  {{- end }}
  {{- include "shop.pod" . | nindent 2 }}
