resources: [../base]
patches: [{path: delete.yaml}]
