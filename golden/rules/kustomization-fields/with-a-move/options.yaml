enable: [kustomization-fields]
