summary: From autoscaling.k8s.io/v1beta2, a VPA names its workload instead of selecting pods.
link: https://github.com/kubernetes/autoscaler/blob/master/vertical-pod-autoscaler/MIGRATE.md
explanation: |
  spec.selector becomes spec.targetRef if exactly one workload of the same folder, chart or
  kustomization fits it. The workload must be in the same namespace, where none counts as default.
  With no such workload, or several, the object is left to you. For VPA 0.7 or later, vpa-v1 follows.
example: |
  apiVersion: autoscaling.k8s.io/v1beta1
  kind: VerticalPodAutoscaler
  metadata:
    name: web
  spec:
    selector:
      matchLabels:
        app: web
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
          - name: nginx
            image: nginx:1.27
always: true
match:
  autoscaling.k8s.io/v1beta1: [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint]
to: autoscaling.k8s.io/v1beta2
unfinished: {spec.selector: {exists: true}}
breaks_in: no-selector
steps:
  - each: spec
    when: {$.kind: VerticalPodAutoscaler}
    steps:
      - when: {selector: {exists: false}, targetRef: {exists: false}}
        refuse: this autoscaler has no selector, so there is no workload to name
        advice: Add spec.targetRef, and run kmigrate again.
      - when: {selector: {exists: true}, targetRef.name: {exists: true}}
        remove: selector
        note: spec.selector is gone, and spec.targetRef names the workload already.
      - when: {selector: {exists: true}}
        call: target-from-selector
        with:
          kinds: [CronJob, DaemonSet, Deployment, Job, ReplicaSet, ReplicationController, StatefulSet]
        review: the selector became a targetRef to the one workload nearby that fits it
        advice: >-
          Check that no other pods in the namespace have these labels, and that nothing, such as a
          namePrefix, renames the workload on its way to the cluster.
