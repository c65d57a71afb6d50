apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata:
  name: {{ .Release.Name }}
spec:
  kafka:
    replicas: {{ .Values.nodes }}
    listeners:
      - {name: plain, port: 9092, type: internal, tls: false}
    {{- with .Values.config }}
    config:
      {{- toYaml . | nindent 6 }}
    {{- end }}
