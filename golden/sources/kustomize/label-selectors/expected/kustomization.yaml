resources: [ingresses.yaml]
patches:
  - target: {kind: Ingress, labelSelector: "shard>4, zone in (north, south)"}
    patch: |
      - {op: replace, path: /spec/defaultBackend/service/name, value: live}
  - target: {kind: Ingress, labelSelector: "shard<4,!zone"}
    patch: |
      - {op: replace, path: /spec/defaultBackend/service/port, value: {name: https}}
