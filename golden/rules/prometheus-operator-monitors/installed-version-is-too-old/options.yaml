addon: [prometheus-operator=0.37]
