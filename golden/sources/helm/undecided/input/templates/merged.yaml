{{- define "shop.base" -}}
apiVersion: apps/v1beta2
kind: DaemonSet
{{- end -}}
{{ include "shop.base" . | fromYaml | merge .Values.agent | toYaml }}
