addon: [istio=1.21]
