# Kustomize changes the pods' label too, since it added both as one.
resources: [../base]
labels:
  - pairs: {stage: live}
