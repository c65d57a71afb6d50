{{- if .Capabilities.APIVersions.Has "batch/v1beta1" }}
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: five
{{- end }}
