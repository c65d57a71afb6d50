addon: [istio=1.5]
