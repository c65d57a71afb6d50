image:
  tag: "3.1"
tier: front
canary: false
podLabels: {}
