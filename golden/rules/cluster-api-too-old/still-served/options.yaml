addon: [cluster-api=1.4]
