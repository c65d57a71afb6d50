apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  name: {{ .Release.Name }}
spec:
  schedules:
  - {{ .Values.schedule | quote }}
  workflowSpec:
    workflowTemplateRef:
      name: report
    synchronization:
      mutexes:
      - name: {{ .Release.Name }}
