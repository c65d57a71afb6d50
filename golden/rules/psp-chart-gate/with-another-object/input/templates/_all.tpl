{{- define "shop.all" -}}
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: shared
spec:
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
{{- end }}
