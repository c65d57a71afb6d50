# From the CRDs and the API types in kubernetes/autoscaler, at each vertical-pod-autoscaler tag.
title: Vertical Pod Autoscaler
addon: true
newest: "1.7"
milestones:
  own-group: "0.3"
  no-selector: "0.5"
  eviction-resources: "1.1"
apis:
  poc.autoscaling.k8s.io/v1alpha1:
    - {kinds: &kinds [VerticalPodAutoscaler, VerticalPodAutoscalerCheckpoint], removed: "0.3"}
  autoscaling.k8s.io/v1beta1:
    - {kinds: *kinds, since: "0.3", removed: "0.7"}
  autoscaling.k8s.io/v1beta2:
    - {kinds: *kinds, since: "0.4", removed: "1.3"}
  autoscaling.k8s.io/v1:
    - {kinds: *kinds, since: "0.7"}
