apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: {{ .Release.Name }}
spec:
  kafka:
    listeners:
      - {name: plain, port: 9092, type: internal, tls: false}
    {{- with .Values.config }}
    config:
      {{- toYaml . | nindent 6 }}
    {{- end }}
