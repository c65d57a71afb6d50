- name: A port of unknown type holds back all that shares its api_version
  kubernetes.core.k8s:
    api_version: extensions/v1beta1
    kind: Ingress
    definition:
      - metadata: {name: known}
        spec:
          backend: {serviceName: web, servicePort: 80}
      - metadata: {name: unknown}
        spec:
          backend: {serviceName: web, servicePort: "{{ port }}"}

- name: The body is out of sight
  kubernetes.core.k8s:
    api_version: extensions/v1beta1
    kind: Ingress
    src: "{{ file }}"

- name: So is the patch
  kubernetes.core.k8s_json_patch:
    api_version: extensions/v1beta1
    kind: Ingress
    name: web
    patch: "{{ operations }}"

- name: A lookup
  ansible.builtin.debug:
    msg: "{{ lookup('kubernetes.core.k8s', api_version='batch/v1beta1', kind='CronJob') }}"

- name: A variable
  ansible.builtin.set_fact:
    budget:
      apiVersion: policy/v1beta1
      kind: PodDisruptionBudget

- name: Kept for the old cluster  # kmigrate: ignore
  kubernetes.core.k8s_info:
    api_version: batch/v1beta1
    kind: CronJob
