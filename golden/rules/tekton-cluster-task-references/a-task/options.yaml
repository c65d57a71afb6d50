addon: [tekton]
