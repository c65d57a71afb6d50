apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: books
spec:
  project: default
  destination: {name: in-cluster, namespace: books}
  sources:
    - repoURL: https://git.example.com/books/deploy.git
      path: ledger
      kustomize:
        commonLabels:
          team: books
        components:
          - ../parts/tls
        patches:
          - target: {group: networking.k8s.io, version: v1, kind: Ingress, name: ledger}
            patch: |
              - {op: replace, path: /spec/defaultBackend/service/name, value: live}
          - target:
              kind: Deployment
              name: ledger
            patch: |-
              # Keeps the object as it was built under its old API.
              - op: remove
                path: /spec/selector/matchLabels/app
    - repoURL: https://git.example.com/books/deploy.git
      path: jobs
      kustomize:
        patches:
          - path: paused.yaml
    - repoURL: https://charts.example.com
      chart: postgres
      targetRevision: 12.1.0
    - repoURL: https://git.example.com/books/values.git
      ref: values
