apiVersion: v1
kind: Pod
metadata:
  name: proxy
spec:
  containers:
    - name: app
      image: gcr.io/kubebuilder/kube-rbac-proxy:v0.15.0
    - {name: cache, image: docker.io/bitnami/redis:7.0.5}
    - {name: tool, image: bitnami/kubectl:latest}
    - {name: seal, image: bitnami/sealed-secrets-controller:0.27.1}
    # - {name: old, image: k8s.gcr.io/pause}
---
apiVersion: v1
kind: Pod
metadata:
  name: one
spec:
  containers:
    - name: app
      image: k8s.gcr.io/pause:3.6
---
apiVersion: v1
kind: Pod
metadata:
  name: two
spec:
  containers:
    - name: app
      image: k8s.gcr.io/pause:3.6
---
# kmigrate: ignore=ended-image
apiVersion: v1
kind: Pod
metadata:
  name: mirrored
spec:
  containers:
    - name: app
      image: gcr.io/kubebuilder/kube-rbac-proxy:v0.15.0
