{{- $modern := .Capabilities.APIVersions.Has "networking.k8s.io/v1/Ingress" -}}
{{- $api := "extensions/v1beta1" -}}
{{- if $modern }}{{ $api = "networking.k8s.io/v1" }}{{ end -}}
apiVersion: {{ $api }}
kind: Ingress
metadata:
  name: web
spec:
  rules:
    - http:
        paths:
          - path: /
            {{- if semverCompare ">=1.18-0" $.Capabilities.KubeVersion.GitVersion }}
            pathType: Prefix
            {{- end }}
            backend:
              {{- if eq $api "networking.k8s.io/v1" }}
              service:
                name: web
                port:
                  number: {{ .Values.port }}
              {{- else }}
              serviceName: web
              servicePort: {{ .Values.port }}
              {{- end }}
