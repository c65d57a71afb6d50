{{- if .Values.rbac }}
apiVersion: extensions/v1beta1
kind: PodSecurityPolicy
metadata:
  name: first
spec:
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
  {{- if .Values.psp }}
  hostPID: true
  {{- end }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
{{- end }}
