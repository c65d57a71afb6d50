resources: [../base]
patches:
  - target: {kind: NodePool, version: v1}
    patch: |
      - op: replace
        path: /spec/template/spec/expireAfter
        value: 720h
  - patch: |
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata:
        name: batch
      spec:
        role: live-nodes
