apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotClass
metadata:
  name: first-names
driver: disks.example.org
parameters:
  pool: fast
  csi.storage.k8s.io/snapshotter-secret-name: ${volumesnapshot.name}  # one for each snapshot
  csi.storage.k8s.io/snapshotter-secret-namespace: disks
deletionPolicy: Delete
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotClass
metadata:
  name: moved-earlier
driver: disks.example.org
deletionPolicy: Retain
parameters:
  csi.storage.k8s.io/snapshotter-secret-name: array
  csi.storage.k8s.io/snapshotter-secret-namespace: disks
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotClass
metadata:
  name: by-annotation
snapshotter: disks.example.org
parameters:
  csiSnapshotterSecretName: ${volumesnapshot.annotations['example.org/secret']}
  csiSnapshotterSecretNamespace: disks
