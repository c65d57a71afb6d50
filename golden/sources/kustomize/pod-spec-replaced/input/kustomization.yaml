resources:
- app.yaml
patches:
- path: alone.yaml
