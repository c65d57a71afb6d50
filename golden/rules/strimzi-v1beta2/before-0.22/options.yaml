addon: [strimzi=0.21]
