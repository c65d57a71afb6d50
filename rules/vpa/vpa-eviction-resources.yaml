summary: VPA 1.1 renamed an eviction requirement's resource to resources.
link: https://github.com/kubernetes/autoscaler/blob/master/vertical-pod-autoscaler/docs/api.md
example: |
  apiVersion: autoscaling.k8s.io/v1
  kind: VerticalPodAutoscaler
  metadata:
    name: web
  spec:
    targetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: web
    updatePolicy:
      updateMode: Recreate
      evictionRequirements:
        - resource: [memory]
          changeRequirement: TargetHigherThanRequests
match:
  autoscaling.k8s.io/v1: [VerticalPodAutoscaler]
since: eviction-resources
breaks_in: eviction-resources
steps:
  - each: spec.updatePolicy.evictionRequirements.*
    move: {resource: resources}
