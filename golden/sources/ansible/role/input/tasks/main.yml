- name: Render and apply
  kubernetes.core.k8s:
    namespace: "{{ space }}"
    template: "{{ item }}"
  loop: [worker.yaml.j2, routes.yml]
