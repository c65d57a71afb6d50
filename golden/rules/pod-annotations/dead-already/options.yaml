from: "1.20"
