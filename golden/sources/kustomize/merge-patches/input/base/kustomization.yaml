resources: [ingress.yaml, hook.yaml, workloads.yaml]
