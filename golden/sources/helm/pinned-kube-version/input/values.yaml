# Rendered without a cluster.
kubeVersion: 1.20  # YAML reads this as 1.2
