apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations:
    checksum: {{ toYaml .Values.note | sha256sum }}
data:
  echoed: {{ .Values.echoed.serviceName | upper }}
  tested: {{ hasKey .Values.tested "servicePort" | quote }}
  note: {{ tpl .Values.note . | quote }}
  helper: {{ (include "shop.backend" . | fromYaml).serviceName }}
  {{- if .Values.alone }}
  alone: "yes"
  {{- end }}
