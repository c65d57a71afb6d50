{{- if .Capabilities.APIVersions.Has "batch/v1" }}
apiVersion: batch/v1
kind: CronJob
metadata:
  name: five
{{- end }}
