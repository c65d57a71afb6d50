addon: [kyverno=1.16]
target: "1.21"
