apiVersion: v1
kind: Pod
metadata:
  name: render
  annotations:
    karpenter.sh/do-not-evict: "true"
