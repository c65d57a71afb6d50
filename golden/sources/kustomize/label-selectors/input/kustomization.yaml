resources: [ingresses.yaml]
patches:
  - target: {kind: Ingress, labelSelector: "shard>4, zone in (north, south)"}
    patch: |
      - {op: replace, path: /spec/backend/serviceName, value: live}
  - target: {kind: Ingress, labelSelector: "shard<4,!zone"}
    patch: |
      - {op: replace, path: /spec/backend/servicePort, value: https}
