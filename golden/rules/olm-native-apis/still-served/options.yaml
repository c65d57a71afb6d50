target: "1.24"
