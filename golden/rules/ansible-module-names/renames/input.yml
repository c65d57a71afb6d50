- hosts: localhost
  tasks:
    - name: A short name, and a legacy API with it
      k8s:  # needs the kubernetes package
        definition: {apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: nightly}}
      when: enabled
    - community.kubernetes.helm:
        name: shop
    - k8s_facts: {kind: Namespace}
    - openshift_raw: {kind: Namespace, name: shop}
    - k8s_auth: {username: deployer}
    - kubernetes.core.k8s: {merge_type: [json], src: patch.yml}
