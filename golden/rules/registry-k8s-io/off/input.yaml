apiVersion: v1
kind: Pod
metadata:
  name: old
spec:
  containers:
    - name: app
      image: k8s.gcr.io/pause:3.6  # keeps the place
    - {name: dns, image: "gcr.io/google_containers/k8s-dns-sidecar:1.14.7"}
  initContainers:
    - name: wait
      image: k8s.gcr.io/busybox:${TAG}
