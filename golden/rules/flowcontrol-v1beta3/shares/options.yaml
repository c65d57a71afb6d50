target: "1.28"
