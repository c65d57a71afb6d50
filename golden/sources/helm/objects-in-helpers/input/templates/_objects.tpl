{{- define "shop.budget" -}}
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: {{ . }}
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
{{- end -}}

{{- define "shop.pod" -}}
template:
  metadata:
    labels:
      app: {{ .Release.Name }}
  spec:
    containers:
      - {name: main, image: registry.example.com/shop:1}
{{- end -}}

{{- define "shop.backend" -}}
serviceName: {{ .name }}
servicePort: {{ .port }}
{{- end -}}
