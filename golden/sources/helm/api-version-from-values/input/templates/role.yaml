apiVersion: rbac.authorization.k8s.io/{{ .Values.rbac.version }}
kind: Role
metadata:
  name: web
rules: []
