suffix: ""
legacy: false
track: lts-2
zones: [east, west]
budget: {version: policy/v1}
