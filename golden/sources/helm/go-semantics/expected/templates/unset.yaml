{{- if .Values.scaling.enabled }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: unset
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: cart}
  {{- unset .Values.scaling "enabled" | toYaml | nindent 2 }}
{{- end }}
