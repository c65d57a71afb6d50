summary: The tolerate-unready-endpoints annotation is ignored from 1.24, and spec.publishNotReadyAddresses takes its place.
link: https://kubernetes.io/docs/reference/kubernetes-api/service-resources/service-v1/#ServiceSpec
explanation: |
  The members of a database or a queue often cannot become ready until they have found each other.
  Without the field, such a cluster does not form again. An annotation beside the field is left alone.
example: |
  apiVersion: v1
  kind: Service
  metadata:
    name: peers
    annotations:
      service.alpha.kubernetes.io/tolerate-unready-endpoints: "true"
  spec:
    clusterIP: None
    ports:
      - port: 2380
match:
  v1: [Service]
keywords: [tolerate-unready-endpoints]
steps:
  - when:
      metadata.annotations."service.alpha.kubernetes.io/tolerate-unready-endpoints":
        placeholder: false
        in: ["true", "True", "TRUE", "t", "T", "1", true]
    unless: {spec.publishNotReadyAddresses: {exists: true, not: {placeholder: false, in: [false]}}}
    breaks_in: no-tolerate-unready
    dead: your cluster already ignores the tolerate-unready-endpoints annotation
    steps:
      - when: {spec.publishNotReadyAddresses: {exists: true}}
        remove: spec.publishNotReadyAddresses
        review: the annotation outranked a publishNotReadyAddresses of false, which is now true
        advice: Check that pods which are not ready should be reachable.
      # In a template the annotation stays: without it, `annotations` may be left with no entry.
      - unless: {metadata.**: {placeholder: true}}
        move: {metadata.annotations."service.alpha.kubernetes.io/tolerate-unready-endpoints": spec.publishNotReadyAddresses}
        before: [selector, ports]
      - set: {spec.publishNotReadyAddresses: true}
        before: [selector, ports]
  - when:
      metadata.annotations."service.alpha.kubernetes.io/tolerate-unready-endpoints": {placeholder: true}
      spec.publishNotReadyAddresses: {exists: false}
    breaks_in: no-tolerate-unready
    manual: the tolerate-unready-endpoints annotation is ignored from Kubernetes 1.24
    advice: Give spec.publishNotReadyAddresses the same value, as a boolean.
