resources: [ingress.yaml, names.yaml]
configurations: [references.yaml]
transformers: [annotate.yaml, patch.yaml]
vars:
  - name: SERVICE
    objref: {apiVersion: v1, kind: Service, name: front}
