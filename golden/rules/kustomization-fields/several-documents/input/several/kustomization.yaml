bases: [../base]
commonLabels: {}
patchesJson6902: []
patchesStrategicMerge: [delete.yaml]
