addon: [kyverno=1.11]
