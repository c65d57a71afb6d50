summary: A pod has an annotation that became a field, and is ignored.
link: https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/#PodSpec
explanation: |
  The pod is accepted, and runs without the sysctls, init containers, tolerations or affinity that
  it asks for. They have been ignored for so long that turning them on is a person's decision.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: proxy
    annotations:
      security.alpha.kubernetes.io/sysctls: net.ipv4.tcp_syncookies=1
  spec:
    containers:
      - name: proxy
        image: haproxy:3.0
within: pod-template
keywords:
  - security.alpha.kubernetes.io/sysctls
  - security.alpha.kubernetes.io/unsafe-sysctls
  - kubernetes.io/init-containers
  - scheduler.alpha.kubernetes.io/tolerations
  - scheduler.alpha.kubernetes.io/affinity
steps:
  - when:
      - metadata.annotations."security.alpha.kubernetes.io/sysctls": {exists: true}
      - metadata.annotations."security.alpha.kubernetes.io/unsafe-sysctls": {exists: true}
    unless: {spec.securityContext.sysctls: {exists: true}}
    breaks_in: no-sysctl-annotations
    dead: &dead your cluster already ignores this annotation, which became a field of the pod's spec
    manual: the sysctls annotations are ignored
    advice: List them under spec.securityContext.sysctls, or delete them.
  - when:
      - metadata.annotations."pod.alpha.kubernetes.io/init-containers": {exists: true}
      - metadata.annotations."pod.beta.kubernetes.io/init-containers": {exists: true}
    unless: {spec.initContainers: {exists: true}}
    breaks_in: no-pod-annotations
    dead: *dead
    manual: the init-containers annotation is ignored, so these containers never run
    advice: List them under spec.initContainers, or delete them.
  - when: {metadata.annotations."scheduler.alpha.kubernetes.io/tolerations": {exists: true}}
    unless: {spec.tolerations: {exists: true}}
    breaks_in: no-pod-annotations
    dead: *dead
    manual: the tolerations annotation is ignored
    advice: List them under spec.tolerations, or delete them.
  - when: {metadata.annotations."scheduler.alpha.kubernetes.io/affinity": {exists: true}}
    unless: {spec.affinity: {exists: true}}
    breaks_in: no-pod-annotations
    dead: *dead
    manual: the affinity annotation is ignored
    advice: Write it under spec.affinity, or delete it.
