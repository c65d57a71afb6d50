apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: ledger
spec:
  generators:
    - clusters: {}
  template:
    metadata:
      name: 'ledger-{{name}}'
    spec:
      project: default
      destination: {server: '{{server}}'}
      source:
        repoURL: https://git.example.com/books/deploy.git
        path: ledger
        kustomize:
          patches:
            - target: {group: extensions, version: v1beta1, kind: Ingress, name: ledger}
              patch: |
                - {op: replace, path: /spec/backend/serviceName, value: 'ledger-{{name}}'}
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: regions
spec:
  generators:
    - clusters: {}
  template:
    metadata:
      name: 'regions-{{name}}'
    spec:
      project: default
      destination: {server: '{{server}}'}
      source:
        repoURL: https://git.example.com/books/deploy.git
        path: 'regions/{{name}}'
        kustomize:
          patches:
            - target: {group: extensions, kind: Ingress}
              patch: |
                - {op: replace, path: /spec/backend/serviceName, value: live}
            - target: {kind: CronJob}
              patch: |
                - {op: add, path: /spec/timeZone, value: '{{metadata.labels.zone}}'}
