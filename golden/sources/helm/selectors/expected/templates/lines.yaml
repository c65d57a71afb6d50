apiVersion: apps/v1
kind: Deployment
metadata:
  name: lines
spec:
  selector:
    matchLabels:
      app: {{ template "shop.name" . }}
      tier: "{{ .Values.tier }}"
  template:
    metadata:
      labels:
        app: {{ template "shop.name" . }}  # also what the Service picks
        tier: "{{ .Values.tier }}"
        edition: {{ template "shop.edition" . }}
        running: {{ .Values.image.tag | quote }}
        {{- if .Values.canary }}
        track: canary
        {{- end }}
        {{- with .Values.podLabels }}
{{ toYaml . | indent 8 }}
        {{- end }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
