addon: [kyverno=1.15]
