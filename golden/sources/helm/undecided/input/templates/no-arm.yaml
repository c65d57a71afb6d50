apiVersion: {{ if semverCompare "<1.16-0" .Capabilities.KubeVersion.Version }}apps/v1beta2{{ end }}
kind: Deployment
metadata:
  name: four
spec:
  template:
    metadata:
      labels:
        app: four
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
