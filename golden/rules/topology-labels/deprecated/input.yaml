apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: zonal
provisioner: disk.example.com
allowedTopologies:
  - matchLabelExpressions:
      - {key: failure-domain.beta.kubernetes.io/zone, values: [north-1]}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: windows
handler: runhcs
scheduling:
  nodeSelector:
    beta.kubernetes.io/os: windows
