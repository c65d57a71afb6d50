summary: An autoscaler names its workload by an API that has moved.
link: https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/horizontal-pod-autoscaler-v2/
explanation: |
  A HorizontalPodAutoscaler whose target names a removed API is accepted, and never scales. One with
  no API group in its target is refused from 1.34. The same fields are followed in custom resources,
  such as those of VPA, KEDA and Flagger.
example: |
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata:
    name: web
  spec:
    maxReplicas: 5
    scaleTargetRef:
      apiVersion: extensions/v1beta1
      kind: Deployment
      name: web
match:
  "*": "*"
steps:
  - repoint: [spec.scaleTargetRef, spec.targetRef, spec.autoscalerRef, spec.ingressRef, spec.metrics.*.object.describedObject]
  - each: [spec.scaleTargetRef, spec.targetRef]
    since: apps-group
    when: {kind: {placeholder: false, matches: '(?i)^(DaemonSet|Deployment|ReplicaSet|StatefulSet)$'}}
    steps:
      # Pairs that never existed, such as a Deployment in v1.
      - when: {apiVersion: {placeholder: false, matches: '^(v1|(apps|extensions)(/.*)?)$'}}
        set: {apiVersion: apps/v1}
      - when: {$.kind: HorizontalPodAutoscaler, $.spec.maxReplicas: {exists: true}}
        breaks_in: scale-target-group
        default: {apiVersion: apps/v1}
        before: [kind, name]
  - each: spec.scaleTargetRef
    breaks_in: scale-target-group
    when:
      kind: {placeholder: false, matches: '^(?!ReplicationController$)'}
      $.kind: HorizontalPodAutoscaler
      $.spec.maxReplicas: {exists: true}
    unless: [{apiVersion: {placeholder: true}}, {apiVersion: {matches: /}}]
    manual: the target's apiVersion names no API group, which is refused from 1.34
    advice: Write the group and version that the target itself has.
