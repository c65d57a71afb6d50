addon: [kyverno]
