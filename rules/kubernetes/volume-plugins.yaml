summary: A volume uses a plugin that Kubernetes has removed, or has handed over to a CSI driver.
link: https://kubernetes.io/docs/concepts/storage/volumes/#volume-types
explanation: |
  The API server accepts such a volume, and the pod then waits for ever for it to be mounted. The
  data has to move to another volume, so nothing is rewritten.

  The plugins for cloud disks still work under their old names, as long as the provider's CSI driver
  is installed. Managed clusters do not all have it.
example: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: gallery
  spec:
    containers:
      - name: gallery
        image: nginx:1.27
    volumes:
      - name: photos
        glusterfs:
          endpoints: gluster
          path: photos
within: volume
keywords:
  - awsElasticBlockStore
  - azureDisk
  - azureFile
  - cephfs
  - cinder
  - flexVolume
  - flocker
  - gcePersistentDisk
  - gitRepo
  - glusterfs
  - photonPersistentDisk
  - portworxVolume
  - quobyte
  - rbd
  - scaleIO
  - storageos
  - vsphereVolume
steps:
  - when: {photonPersistentDisk: {exists: true}}
    breaks_in: no-photon
    manual: photonPersistentDisk volumes cannot be mounted from Kubernetes 1.16
    advice: &other-storage Move the data to a volume of a CSI driver.
  - when: {scaleIO: {exists: true}}
    breaks_in: no-scaleio
    manual: scaleIO volumes cannot be mounted from Kubernetes 1.22
    advice: Move the data to a volume of Dell's CSI driver for PowerFlex.
  - when: [{flocker: {exists: true}}, {quobyte: {exists: true}}, {storageos: {exists: true}}]
    breaks_in: no-flocker-quobyte-storageos
    manual: flocker, quobyte and storageos volumes cannot be mounted from Kubernetes 1.25
    advice: *other-storage
  - when: {glusterfs: {exists: true}}
    breaks_in: no-glusterfs
    manual: glusterfs volumes cannot be mounted from Kubernetes 1.26
    advice: Export the volume over NFS, or move the data to a volume of a CSI driver.
  - when: {cephfs: {exists: true}}
    breaks_in: no-ceph
    manual: cephfs volumes cannot be mounted from Kubernetes 1.31
    advice: Install Ceph CSI, and mount the same path through a PersistentVolume of cephfs.csi.ceph.com.
  - when: {rbd: {exists: true}}
    breaks_in: no-ceph
    manual: rbd volumes cannot be mounted from Kubernetes 1.31
    advice: Install Ceph CSI, and mount the same image through a PersistentVolume of rbd.csi.ceph.com.
  - when: {gitRepo: {exists: true}}
    breaks_in: no-git-repo
    manual: gitRepo volumes are turned off from Kubernetes 1.33, and for good from 1.36
    advice: Clone the repository into an emptyDir with an init container, or with git-sync.
  - when:
      - awsElasticBlockStore: {exists: true}
      - azureDisk: {exists: true}
      - azureFile: {exists: true}
      - cinder: {exists: true}
      - gcePersistentDisk: {exists: true}
      - portworxVolume: {exists: true}
      - vsphereVolume: {exists: true}
    since: cloud-volumes-by-csi
    hint: this kind of volume is deprecated, and comes to depend on its provider's CSI driver
    advice: Check with `kubectl get csidrivers` that the driver is installed.
  - when: {flexVolume: {exists: true}}
    since: flex-volume-deprecated
    hint: flexVolume is deprecated, and kubeadm no longer sets it up from 1.36
    advice: *other-storage
