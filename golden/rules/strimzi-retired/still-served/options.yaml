addon: [strimzi=0.45]
