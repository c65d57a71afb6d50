addon: [strimzi=0.22]
