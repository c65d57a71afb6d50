canary: true
podLabels:
  team: till
