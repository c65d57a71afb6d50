summary: A quota counts objects in the extensions group, which they have left.
link: https://kubernetes.io/docs/concepts/policy/resource-quotas/#object-count-quota
explanation: |
  Such a quota is still accepted, and limits nothing. The old limit stays, and the same one is set
  for the new group.
example: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: objects
  spec:
    hard:
      count/deployments.extensions: "10"
match:
  v1: [ResourceQuota]
steps:
  - each: spec.hard
    review: this quota counted objects in extensions only, and now counts them in their new group too
    advice: Check that the namespace is within the limit, or new objects will be refused.
    steps:
      - since: apps-group
        breaks_in: no-extensions-workloads
        dead: &dead this quota counts objects in extensions, and so limits nothing on your cluster today
        copy:
          '"count/daemonsets.extensions"': '"count/daemonsets.apps"'
          '"count/deployments.extensions"': '"count/deployments.apps"'
          '"count/replicasets.extensions"': '"count/replicasets.apps"'
      - since: ingress-in-networking
        breaks_in: no-extensions-group
        dead: *dead
        copy:
          '"count/ingresses.extensions"': '"count/ingresses.networking.k8s.io"'
      - since: ingress-in-networking
        breaks_in: no-extensions-workloads
        dead: *dead
        copy:
          '"count/networkpolicies.extensions"': '"count/networkpolicies.networking.k8s.io"'
