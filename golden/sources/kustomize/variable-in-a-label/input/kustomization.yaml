resources:
- app.yaml
vars:
- name: SERVICE
  objref: {apiVersion: v1, kind: Service, name: front}
configurations:
- variables.yaml
