summary: A pod runs a Kubernetes component with a flag, feature gate or admission plugin with which it no longer starts.
link: https://kubernetes.io/docs/reference/command-line-tools-reference/
explanation: |
  Static pods and kube-proxy's DaemonSet are upgraded with the cluster. A Deployment or a
  StatefulSet, such as a second scheduler or a hosted control plane, may stay on its own release, and
  so gets a hint.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: kube-scheduler
  spec:
    containers:
      - name: kube-scheduler
        image: registry.k8s.io/kube-scheduler:v1.23.17
        command: [kube-scheduler, --port=0]
match:
  v1: [Pod]
  apps/*: [DaemonSet, Deployment, StatefulSet]
keywords: [kube-apiserver, kube-controller-manager, kube-scheduler, kube-proxy, hyperkube]
steps:
  - each: spec.containers.*
    call: report-component-options
  - when: {kind: DaemonSet}
    steps:
      - each: spec.template.spec.containers.*
        call: report-component-options
  - unless: {kind: DaemonSet}
    steps:
      - each: spec.template.spec.containers.*
        call: report-component-options
        with: {level: [hint]}
