apiVersion: v1
kind: Pod
metadata:
  name: rbd
spec:
  containers:
    - name: app
      image: example.com/app:2
  volumes:
    - name: cephfs
      csi: {driver: cephfs.csi.ceph.com}
    - name: glusterfs
      persistentVolumeClaim: {claimName: rbd}
