addon: [istio=1.4]
