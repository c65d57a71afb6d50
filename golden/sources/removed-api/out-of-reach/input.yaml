apiVersion: operators.example.com/v1
kind: Bundle
metadata: {name: held}
spec:
  resources:
    - apiVersion: batch/v1beta1
      kind: CronJob
  watch:
    - {group: extensions, version: v1beta1, kind: Ingress}
    - {group: apps, version: v1, kind: Deployment}
  probe: https://kubernetes.default/apis/policy/v1beta1/poddisruptionbudgets
---
apiVersion: ${INGRESS_API:-extensions/v1beta1}
kind: Ingress
metadata: {name: fallback}
