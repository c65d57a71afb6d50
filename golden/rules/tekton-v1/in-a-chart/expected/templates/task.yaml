apiVersion: tekton.dev/v1
kind: Task
metadata:
  name: {{ .Release.Name }}-build
spec:
  steps:
    - name: compile
      image: golang
      computeResources:
        {{- toYaml .Values.resources | nindent 8 }}
  {{- if .Values.cache }}
  sidecars:
    - name: cache
      image: redis
      computeResources:
        limits: {memory: 1Gi}
  {{- end }}
