crds: crds.yaml
