apiVersion: snapshot.storage.k8s.io/v1beta1
kind: VolumeSnapshot
metadata:
  name: two-sources
spec:
  source: {persistentVolumeClaimName: data, volumeSnapshotContentName: imported}
---
apiVersion: snapshot.storage.k8s.io/v1beta1
kind: VolumeSnapshot
metadata:
  name: empty-class
spec:
  volumeSnapshotClassName: ""
  source: {persistentVolumeClaimName: data}
