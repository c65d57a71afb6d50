addon: [prometheus-operator=0.11]
