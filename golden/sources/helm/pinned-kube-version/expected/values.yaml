# Rendered without a cluster.
kubeVersion: 1.34.0  # YAML reads this as 1.2
