summary: A volume, a StorageClass or a RuntimeClass chooses nodes by a deprecated label.
link: https://kubernetes.io/docs/reference/labels-annotations-taints/#failure-domainbetakubernetesiozone
explanation: |
  These fields can hardly be changed on a live object, and a driver decides which labels it reports,
  so nothing is rewritten. The rules node-labels and control-plane-role do the same for pods.
example: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: zonal
  provisioner: disk.example.com
  allowedTopologies:
    - matchLabelExpressions:
        - key: failure-domain.beta.kubernetes.io/zone
          values: [north-1]
match:
  v1: [PersistentVolume]
  node.k8s.io/*: [RuntimeClass]
  storage.k8s.io/*: [CSIStorageCapacity, StorageClass]
since: topology-labels
keywords: [beta.kubernetes.io/, node-role.kubernetes.io/master]
steps:
  - each: [spec.nodeAffinity, allowedTopologies, nodeTopology, scheduling.nodeSelector]
    when:
      - "**.key":
          written: ^((failure-domain\.)?beta\.kubernetes\.io/(os|arch|instance-type|zone|region)|node-role\.kubernetes\.io/master)$
      - '**."beta.kubernetes.io/*"': {exists: true}
      - '**."failure-domain.beta.kubernetes.io/*"': {exists: true}
      - '**."node-role.kubernetes.io/master"': {exists: true}
    hint: this chooses nodes by a deprecated label, which they may no longer carry
    advice: Use the stable label, such as topology.kubernetes.io/zone, when you next create the object.
