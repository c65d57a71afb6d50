{{- define "shop.backend" -}}
serviceName: cart
servicePort: 80
{{- end -}}
