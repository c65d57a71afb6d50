- name: Without an api_version, the module finds the kind in any group
  kubernetes.core.k8s_info:
    kind: Deployment
- name: Another collection's module
  acme.cloud.k8s:
    version: "1.30"
    definition: {kind: Ingress, spec: {backend: {serviceName: web}}}
- name: Chart values
  kubernetes.core.helm:
    values: {backend: {serviceName: web, servicePort: 80}}
