summary: A PersistentVolume has a deprecated annotation or reclaim policy.
link: https://kubernetes.io/docs/concepts/storage/persistent-volumes/#mount-options
explanation: |
  The mount-options annotation becomes spec.mountOptions, which a live volume accepts. The
  annotation outranks the field, so a volume that has both is left as it is.
example: |
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: archive
    annotations:
      volume.beta.kubernetes.io/mount-options: hard,nfsvers=4.1
  spec:
    accessModes: [ReadWriteMany]
    capacity:
      storage: 1Ti
    nfs:
      server: nas.example.com
      path: /archive
match:
  v1: [PersistentVolume]
keywords: [mount-options, Recycle]
steps:
  - since: mount-options-deprecated
    when:
      metadata.annotations."volume.beta.kubernetes.io/mount-options":
        placeholder: false
        matches: ^[\w=./:-]+(,[\w=./:-]+)*$
      spec.mountOptions: {exists: false}
    steps:
      - move: {metadata.annotations."volume.beta.kubernetes.io/mount-options": spec.mountOptions}
      - replace: {spec.mountOptions: {",": '", "', "^(.+)$": '["\1"]'}}
      - convert: {spec.mountOptions: parsed}
  - since: mount-options-deprecated
    when: {metadata.annotations."volume.beta.kubernetes.io/mount-options": {exists: true}}
    hint: the mount-options annotation is deprecated
    advice: List its options under spec.mountOptions, and remove it.
  - when: {spec.persistentVolumeReclaimPolicy: {placeholder: false, in: [Recycle]}}
    hint: the Recycle reclaim policy is deprecated
    advice: Use Retain, or let a StorageClass provision the volume.
