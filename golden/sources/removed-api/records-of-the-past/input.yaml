apiVersion: apps/v1  # was extensions/v1beta1
kind: Deployment
metadata:
  name: web
  selfLink: /apis/extensions/v1beta1/namespaces/shop/deployments/web
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"extensions/v1beta1","kind":"Deployment"}
  managedFields:
    - {manager: kubectl, apiVersion: extensions/v1beta1}
spec:
  selector: {matchLabels: {app: web}}
---
apiVersion: "{{ 'extensions/v1beta1' if old else 'networking.k8s.io/v1' }}"
kind: Ingress
metadata: {name: chooses}
