{{- if .Values.batchLabels }}
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: block
spec:
  template:
    metadata:
      labels:
{{ toYaml .Values.batchLabels | indent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
{{- end }}
