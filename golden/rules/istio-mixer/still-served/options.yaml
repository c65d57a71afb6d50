addon: [istio=1.7]
