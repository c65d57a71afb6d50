apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotClass
metadata:
  name: fast
driver: disk.example.com
deletionPolicy: Delete
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  name: nightly
spec:
  volumeSnapshotClassName: fast
  source:
    persistentVolumeClaimName: data  # the shop's database
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  name: imported
spec:
  source:
    volumeSnapshotContentName: imported
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotContent
metadata:
  name: imported
spec:
  volumeSnapshotClassName: fast
  driver: disk.example.com
  source:
    snapshotHandle: snap-42
  volumeSnapshotRef: {name: imported, namespace: shop}
  deletionPolicy: Retain
