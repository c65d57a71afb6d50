apiVersion: v1
kind: PersistentVolume
metadata:
  name: one
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 1Ti}
  nfs: {server: nas.example.com, path: /one}
  # soft loses writes
  mountOptions:
  - hard
  - nfsvers=4.1
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: both
  annotations:
    volume.beta.kubernetes.io/mount-options: ro
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 1Ti}
  nfs: {server: nas.example.com, path: /both}
  mountOptions: [hard]
  persistentVolumeReclaimPolicy: Recycle
