- hosts: localhost
  tasks:
    - name: A short name, and a legacy API with it
      kubernetes.core.k8s:  # needs the kubernetes package
        definition: {apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}}
      when: enabled
    - kubernetes.core.helm:
        name: shop
    - kubernetes.core.k8s_info: {kind: Namespace}
    - kubernetes.core.k8s: {kind: Namespace, name: shop}
    - k8s_auth: {username: deployer}
    - kubernetes.core.k8s: {merge_type: [json], src: patch.yml}
