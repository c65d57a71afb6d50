apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshot
metadata:
  name: two-sources
spec:
  snapshotContentName: imported
  source: {kind: PersistentVolumeClaim, name: data}
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotContent
metadata:
  name: unbound
spec:
  csiVolumeSnapshotSource: {driver: disk.example.com, snapshotHandle: snap-42}
