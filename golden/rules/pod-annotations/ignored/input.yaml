apiVersion: v1
kind: Pod
metadata:
  name: proxy
  annotations:
    security.alpha.kubernetes.io/sysctls: net.ipv4.tcp_syncookies=1
    pod.beta.kubernetes.io/init-containers: '[{"name": "wait", "image": "busybox"}]'
    scheduler.alpha.kubernetes.io/tolerations: '[{"key": "CriticalAddonsOnly", "operator": "Exists"}]'
spec:
  containers:
    - name: app
      image: example.com/app:2
