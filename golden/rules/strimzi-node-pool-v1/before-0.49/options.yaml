addon: [strimzi=0.48]
