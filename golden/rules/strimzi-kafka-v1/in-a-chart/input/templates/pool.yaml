{{- if .Values.nodes }}
apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaNodePool
metadata:
  name: mixed
  labels:
    strimzi.io/cluster: {{ .Release.Name }}
spec:
  replicas: {{ .Values.nodes }}
  roles: [broker, controller]
  storage:
    type: ephemeral
{{- end }}
