summary: The critical-pod annotation is ignored from 1.16, and priorityClassName takes its place.
link: https://kubernetes.io/docs/tasks/administer-cluster/guaranteed-scheduling-critical-addon-pods/
explanation: |
  A DaemonSet's pods get system-node-critical, and others system-cluster-critical. The annotation
  worked only in kube-system, so where another namespace is named it is just removed. Changing the
  template restarts the pods.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: dns
    namespace: kube-system
    annotations:
      scheduler.alpha.kubernetes.io/critical-pod: ""
  spec:
    containers:
      - name: dns
        image: coredns/coredns:1.11.3
within: pod-template
optional: true
since: pod-priority
breaks_in: no-critical-pod
steps:
  - when:
      metadata.annotations."scheduler.alpha.kubernetes.io/critical-pod": {exists: true}
      spec.containers: {exists: true}
    steps:
      - when:
          - $.metadata.namespace: {exists: false}
          - $.metadata.namespace: {placeholder: true}
          - $.metadata.namespace: kube-system
        unless: {spec.priority: {exists: true}}
        review: the pod now has a system priority class, so it can preempt others
        advice: Check that the class suits it, and that no quota keeps the class from its namespace.
        steps:
          - when: {$.kind: DaemonSet}
            default: {spec.priorityClassName: system-node-critical}
            before: [initContainers, containers]
          - default: {spec.priorityClassName: system-cluster-critical}
            before: [initContainers, containers]
      - remove: metadata.annotations
        unless: {metadata.annotations: {min_size: 2}}
      - remove: metadata.annotations."scheduler.alpha.kubernetes.io/critical-pod"
