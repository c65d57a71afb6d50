- kubernetes.core.k8s_info: {api_version: extensions/v1beta1, kind: Ingress}
  register: fields_move
- kubernetes.core.k8s_info: {api_version: batch/v1, kind: CronJob}
  register: fields_stay
