addon: [cluster-api]
