apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  name: {{ .Release.Name }}
spec:
  schedule: {{ .Values.schedule | quote }}
  workflowSpec:
    workflowTemplateRef:
      name: report
    synchronization:
      mutex:
        name: {{ .Release.Name }}
