summary: A Service asks for nearby endpoints under a name that has been replaced.
link: https://kubernetes.io/docs/concepts/services-networking/topology-aware-routing/
explanation: |
  The annotation topology-aware-hints is now topology-mode, and PreferClose is now PreferSameZone.
  Both mean what they did. topologyKeys has no exact successor.
example: |
  apiVersion: v1
  kind: Service
  metadata:
    name: search
    annotations:
      service.kubernetes.io/topology-aware-hints: Auto
  spec:
    ports:
      - port: 9200
match:
  v1: [Service]
keywords: [topology-aware-hints, topologyKeys, PreferClose]
steps:
  - since: topology-mode
    when: {metadata.annotations."service.kubernetes.io/topology-aware-hints": {exists: true}}
    steps:
      - when: {metadata.annotations."service.kubernetes.io/topology-mode": {exists: true}}
        hint: the annotation topology-aware-hints is deprecated, and outranks the topology-mode beside it
        advice: Remove it once no cluster is older than 1.27.
      - unless: {metadata.annotations."service.kubernetes.io/topology-mode": {exists: true}}
        move:
          metadata.annotations."service.kubernetes.io/topology-aware-hints": metadata.annotations."service.kubernetes.io/topology-mode"
  - since: prefer-same-zone
    each: spec.trafficDistribution
    when: {.: {placeholder: false, in: [PreferClose]}}
    set: {.: PreferSameZone}
  - each: spec.topologyKeys
    breaks_in: no-topology-keys
    manual: spec.topologyKeys is gone from Kubernetes 1.22, so traffic goes to any endpoint
    advice: >-
      Use internalTrafficPolicy: Local for the same node only, or trafficDistribution to prefer the
      same node or zone.
