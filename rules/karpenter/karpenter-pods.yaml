summary: Karpenter renamed the annotation that keeps a pod, and the taint of a node that is going.
link: https://karpenter.sh/v1.0/upgrading/v1-migration/
explanation: |
  From 1.0 the old annotation is ignored, so the pod is evicted without a word. Changing the
  template restarts the pods.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: render
    annotations:
      karpenter.sh/do-not-evict: "true"
  spec:
    containers:
      - name: render
        image: busybox:1.36
within: pod-template
steps:
  - since: do-not-disrupt
    breaks_in: no-alpha-annotations
    move: {metadata.annotations."karpenter.sh/do-not-evict": metadata.annotations."karpenter.sh/do-not-disrupt"}
  - each: spec.tolerations.*
    since: disrupted-taint
    breaks_in: disrupted-taint
    when: {key: {placeholder: false, in: [karpenter.sh/disruption]}}
    steps:
      - set: {key: karpenter.sh/disrupted, operator: Exists}
      - remove: value
