apiVersion: v1
kind: Pod
metadata:
  name: backup
spec:
  nodeSelector:
    node-role.kubernetes.io/master: ""
  tolerations:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
  containers:
    - name: backup
      image: busybox:1.36
