apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotClass
metadata:
  name: fast
snapshotter: disk.example.com
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshot
metadata:
  name: nightly
spec:
  snapshotClassName: fast
  source:
    kind: PersistentVolumeClaim
    name: data  # the shop's database
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshot
metadata:
  name: imported
spec:
  snapshotContentName: imported
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotContent
metadata:
  name: imported
spec:
  snapshotClassName: fast
  csiVolumeSnapshotSource:
    driver: disk.example.com
    snapshotHandle: snap-42
    restoreSize: 1073741824
  persistentVolumeRef: {name: data}
  volumeSnapshotRef: {name: imported, namespace: shop}
