target: "1.20"
