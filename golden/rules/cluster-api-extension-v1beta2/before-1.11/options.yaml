addon: [cluster-api=1.10]
