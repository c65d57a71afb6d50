{{- if and .Values.rbac .Values.psp }}
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: switched
spec:
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
{{- end }}
