apiVersion: {{ .Values.cronApiVersion | default "batch/v1beta1" }}
kind: CronJob
metadata:
  name: tidy
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: tidy, image: registry.example.com/tidy:1}
