apiVersion: v1
kind: Pod
metadata:
  name: backup
spec:
  tolerations:
    - {key: node-role.kubernetes.io/master, effect: NoSchedule}
    - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
  containers:
    - name: backup
      image: example.com/backup:1.0
