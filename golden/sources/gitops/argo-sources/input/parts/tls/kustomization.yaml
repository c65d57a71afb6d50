apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {group: extensions, kind: Ingress}
    patch: |
      - {op: replace, path: /spec/backend/servicePort, value: https}
