summary: A StorageClass names a provisioner that Kubernetes has removed, or has handed over to a CSI driver.
link: https://kubernetes.io/docs/concepts/storage/storage-classes/#provisioner
explanation: |
  The class is accepted, and its claims stay pending. A class's provisioner cannot be changed, and a
  CSI driver takes other parameters, so nothing is rewritten.
example: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: shared
  provisioner: kubernetes.io/glusterfs
match:
  storage.k8s.io/*: [StorageClass]
steps:
  - when: {provisioner: {placeholder: false, in: [kubernetes.io/photon-pd]}}
    breaks_in: no-photon
    manual: the photon-pd provisioner is gone from Kubernetes 1.16
    advice: &new-class Create a class for a CSI driver, and move the claims to it.
  - when: {provisioner: {placeholder: false, in: [kubernetes.io/scaleio]}}
    breaks_in: no-scaleio
    manual: the scaleio provisioner is gone from Kubernetes 1.22
    advice: *new-class
  - when: {provisioner: {placeholder: false, in: [kubernetes.io/flocker, kubernetes.io/quobyte, kubernetes.io/storageos]}}
    breaks_in: no-flocker-quobyte-storageos
    manual: the flocker, quobyte and storageos provisioners are gone from Kubernetes 1.25
    advice: *new-class
  - when: {provisioner: {placeholder: false, in: [kubernetes.io/glusterfs]}}
    breaks_in: no-glusterfs
    manual: the glusterfs provisioner is gone from Kubernetes 1.26
    advice: *new-class
  - when: {provisioner: {placeholder: false, in: [kubernetes.io/rbd, ceph.com/rbd, ceph.com/cephfs]}}
    breaks_in: no-ceph
    manual: this provisioner makes rbd or cephfs volumes, which cannot be mounted from Kubernetes 1.31
    advice: Install Ceph CSI, create a class for it, and move the claims to that.
  - when:
      provisioner:
        placeholder: false
        matches: ^kubernetes\.io/(aws-ebs|azure-disk|azure-file|cinder|gce-pd|portworx-volume|vsphere-volume)$
    since: cloud-volumes-by-csi
    hint: this provisioner is deprecated, and comes to depend on its provider's CSI driver
    advice: Check with `kubectl get csidrivers` that the driver is installed.
