addon: [kyverno]
target: "1.22"
