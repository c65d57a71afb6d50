addon: [cluster-api=1.16]
