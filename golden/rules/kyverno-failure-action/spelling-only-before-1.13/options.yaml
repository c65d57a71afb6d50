addon: [kyverno=1.12]
