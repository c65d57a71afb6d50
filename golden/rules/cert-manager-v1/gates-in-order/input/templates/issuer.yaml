{{- if .Capabilities.APIVersions.Has "cert-manager.io/v1" }}
apiVersion: cert-manager.io/v1
{{- else if .Capabilities.APIVersions.Has "cert-manager.io/v1beta1" }}
apiVersion: cert-manager.io/v1beta1
{{- else }}
apiVersion: cert-manager.io/v1alpha3
{{- end }}
kind: Issuer
metadata:
  name: own
spec:
  selfSigned: {}
