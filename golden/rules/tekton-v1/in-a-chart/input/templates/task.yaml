apiVersion: tekton.dev/v1beta1
kind: Task
metadata:
  name: {{ .Release.Name }}-build
spec:
  steps:
    - name: compile
      image: golang
      resources:
        {{- toYaml .Values.resources | nindent 8 }}
  {{- if .Values.cache }}
  sidecars:
    - name: cache
      image: redis
      resources:
        limits: {memory: 1Gi}
  {{- end }}
