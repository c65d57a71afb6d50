from: "1.24"
