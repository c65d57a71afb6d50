apiVersion: v1
kind: Pod
metadata:
  name: mounts
spec:
  containers:
    - name: app
      image: example.com/app:2
  volumes:
    - name: scratch
      emptyDir: {}
    - name: media
      glusterfs: {endpoints: gluster, path: media}
    - name: docs
      gitRepo: {repository: "https://example.com/docs.git"}
    - name: disk
      awsElasticBlockStore: {volumeID: vol-0123}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ledger
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
  rbd: {monitors: ["192.0.2.3:6789"], image: ledger}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: prune
spec:
  schedule: "@weekly"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: prune, image: example.com/prune}
          volumes:
            - name: shared
              cephfs: {monitors: ["192.0.2.3:6789"]}
