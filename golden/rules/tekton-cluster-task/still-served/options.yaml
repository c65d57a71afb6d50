addon: [tekton=0.65]
