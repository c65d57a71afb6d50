ignore: [addon, kyverno-retired-kinds]
