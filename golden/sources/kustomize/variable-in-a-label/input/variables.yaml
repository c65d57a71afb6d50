varReference:
- kind: Deployment
  path: spec/template/metadata/labels
