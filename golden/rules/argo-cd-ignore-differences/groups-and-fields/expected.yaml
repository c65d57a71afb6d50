apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: billing
spec:
  ignoreDifferences:
    - group: apps  # scaled by its autoscaler
      kind: Deployment
      name: api
      jsonPointers:
        - /spec/replicas
    - group: networking.k8s.io
      kind: Ingress
      jsonPointers:
        - /spec/rules/1/http/paths/0/backend/service/name
        - /spec/defaultBackend/service/port/number
        - /spec/defaultBackend/service/port/name
        - /metadata/annotations/example.com~1weight
      jqPathExpressions:
        - .spec.rules[]?.http.paths[].backend.service.name
        - .spec.rules[] | select(.host == "a.example.com") | .http.paths[].backend.service.name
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
          jsonPointers: [/spec/defaultBackend]
        - {group: apps, kind: DaemonSet, jsonPointers: [/spec/minReadySeconds]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: platform
spec:
  ignoreDifferences:
    - {group: kyverno.io, kind: ClusterPolicy, jsonPointers: [/spec/failurePolicy, /spec/webhookConfiguration/failurePolicy, /spec/rules/0/match]}
    - {group: traefik.io, kind: Middleware, jsonPointers: [/spec/ipAllowList/sourceRange]}
