apiVersion: snapshot.storage.k8s.io/v1beta1
kind: VolumeSnapshot
metadata:
  name: nightly
spec:
  volumeSnapshotClassName: fast
  source:
    persistentVolumeClaimName: data
---
apiVersion: snapshot.storage.k8s.io/v1beta1
kind: VolumeSnapshotClass
metadata:
  name: fast
driver: disk.example.com
deletionPolicy: Delete
