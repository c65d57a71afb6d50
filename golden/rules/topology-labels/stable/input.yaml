apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: zonal
  annotations:
    storageclass.beta.kubernetes.io/is-default-class: "true"
provisioner: disk.example.com
allowedTopologies:
  - matchLabelExpressions:
      - {key: topology.kubernetes.io/zone, values: [north-1]}
