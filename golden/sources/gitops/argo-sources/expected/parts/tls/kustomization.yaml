apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {group: networking.k8s.io, kind: Ingress}
    patch: |
      - {op: replace, path: /spec/defaultBackend/service/port, value: {name: https}}
