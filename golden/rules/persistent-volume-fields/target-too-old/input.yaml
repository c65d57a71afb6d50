apiVersion: v1
kind: PersistentVolume
metadata:
  name: one
  annotations:
    volume.beta.kubernetes.io/mount-options: hard
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 1Ti}
  nfs: {server: nas.example.com, path: /one}
