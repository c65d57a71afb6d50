- name: The old collection
  community.kubernetes.k8s:
    inline: {apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: old}}

- name: Arguments under args, and a short name for the kind
  k8s_facts:
  args:
    version: policy/v1beta1
    kind: pdb

- name: The module as an argument
  local_action:
    module: k8s_scale
    api_version: extensions/v1beta1
    kind: rs
    name: web

- name: Quoted arguments on one line
  k8s_info: api_version="batch/v1beta1" kind='CronJob'

- name: A typed list
  kubernetes.core.k8s:
    definition:
      apiVersion: rbac.authorization.k8s.io/v1beta1
      kind: RoleList
      items:
        - metadata: {name: listed}

- name: The definition wins, and the task repeats it
  kubernetes.core.k8s:
    state: absent
    api_version: extensions/v1beta1
    definition: {apiVersion: extensions/v1beta1, kind: DaemonSet, metadata: {name: gone}}
