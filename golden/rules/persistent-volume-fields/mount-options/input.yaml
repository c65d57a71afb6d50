apiVersion: v1
kind: PersistentVolume
metadata:
  name: one
  annotations:
    volume.beta.kubernetes.io/mount-options: hard,nfsvers=4.1  # soft loses writes
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 1Ti}
  nfs: {server: nas.example.com, path: /one}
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
