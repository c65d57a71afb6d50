apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotClass
metadata:
  name: first-names
snapshotter: disks.example.org
parameters:
  pool: fast
  csiSnapshotterSecretName: ${volumesnapshot.name}  # one for each snapshot
  csiSnapshotterSecretNamespace: disks
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotClass
metadata:
  name: moved-earlier
driver: disks.example.org
deletionPolicy: Retain
parameters:
  csiSnapshotterSecretName: array
  csiSnapshotterSecretNamespace: disks
---
apiVersion: snapshot.storage.k8s.io/v1alpha1
kind: VolumeSnapshotClass
metadata:
  name: by-annotation
snapshotter: disks.example.org
parameters:
  csiSnapshotterSecretName: ${volumesnapshot.annotations['example.org/secret']}
  csiSnapshotterSecretNamespace: disks
