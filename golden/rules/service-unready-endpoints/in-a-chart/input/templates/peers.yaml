apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-peers
  annotations:
    service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
    {{- with .Values.annotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  clusterIP: None
  ports:
    - port: 4369
