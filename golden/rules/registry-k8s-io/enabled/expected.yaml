apiVersion: v1
kind: Pod
metadata:
  name: old
spec:
  containers:
    - name: app
      image: registry.k8s.io/pause:3.6  # keeps the place
    - {name: dns, image: "registry.k8s.io/k8s-dns-sidecar:1.14.7"}
  initContainers:
    - name: wait
      image: registry.k8s.io/busybox:${TAG}
