addon: [istio]
