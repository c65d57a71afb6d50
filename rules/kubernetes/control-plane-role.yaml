summary: The node role master is now control-plane, as a label and as a taint.
link: https://kubernetes.io/docs/reference/labels-annotations-taints/#node-role-kubernetes-io-control-plane
explanation: |
  kubeadm dropped the old label in 1.24, and taints with the new name from then on. Other installers
  differ. A toleration is added beside the old one, so that the pod runs under either taint. Changing
  the template restarts the pods.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: backup
  spec:
    nodeSelector:
      node-role.kubernetes.io/master: ""
    tolerations:
      - key: node-role.kubernetes.io/master
        effect: NoSchedule
    containers:
      - name: backup
        image: busybox:1.36
within: pod-template
optional: true
since: control-plane-label
steps:
  - each: spec.tolerations
    unless: {"*.key": {placeholder: false, in: [node-role.kubernetes.io/control-plane]}}
    steps:
      - each: "*"
        when: {key: {placeholder: false, in: [node-role.kubernetes.io/master]}}
        steps:
          - copy: {.: ^.0}
          - set: {^.0.key: node-role.kubernetes.io/control-plane}
  - each: spec.nodeSelector
    move: {'"node-role.kubernetes.io/master"': '"node-role.kubernetes.io/control-plane"'}
    review: &relabelled the pod now chooses nodes by the label node-role.kubernetes.io/control-plane
    advice: &check Check that your control plane nodes carry it, with the same value.
  # An affinity that names both labels was written to work with either.
  - each: spec.affinity.nodeAffinity
    unless: {"**.key": {placeholder: false, in: [node-role.kubernetes.io/control-plane]}}
    review: *relabelled
    advice: *check
    steps:
      - each: "**.matchExpressions.*"
        when: {key: {placeholder: false, in: [node-role.kubernetes.io/master]}}
        set: {key: node-role.kubernetes.io/control-plane}
  - each: spec.topologySpreadConstraints.*
    when: {topologyKey: {placeholder: false, in: [node-role.kubernetes.io/master]}}
    set: {topologyKey: node-role.kubernetes.io/control-plane}
    review: *relabelled
    advice: *check
