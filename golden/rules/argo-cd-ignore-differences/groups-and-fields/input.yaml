apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: billing
spec:
  ignoreDifferences:
    - group: extensions  # scaled by its autoscaler
      kind: Deployment
      name: api
      jsonPointers:
        - /spec/replicas
    - group: extensions
      kind: Ingress
      jsonPointers:
        - /spec/rules/1/http/paths/0/backend/serviceName
        - /spec/backend/servicePort
        - /metadata/annotations/example.com~1weight
      jqPathExpressions:
        - .spec.rules[]?.http.paths[].backend.serviceName
        - .spec.rules[] | select(.host == "a.example.com") | .http.paths[].backend.serviceName
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: regions
spec:
  template:
    metadata:
      name: "{{ .name }}"
    spec:
      ignoreDifferences:
        - group: networking.k8s.io
          kind: Ingress
          jsonPointers: [/spec/backend]
        - {group: extensions, kind: DaemonSet, jsonPointers: [/spec/minReadySeconds]}
        - {group: apps, kind: DaemonSet, jsonPointers: [/spec/minReadySeconds]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: platform
spec:
  ignoreDifferences:
    - {group: kyverno.io, kind: ClusterPolicy, jsonPointers: [/spec/failurePolicy, /spec/rules/0/match]}
    - {group: traefik.containo.us, kind: Middleware, jsonPointers: [/spec/ipWhiteList/sourceRange]}
