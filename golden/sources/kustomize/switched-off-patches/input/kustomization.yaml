resources:
- crd.yaml
- manager.yaml
patchesStrategicMerge:
# To convert between versions, uncomment this.
#- patches/conversion.yaml
# - patches/recreate.yaml
#- patches/injection.yaml
#- patches/long-gone.yaml
configurations:
- references.yaml
