addon: [strimzi]
