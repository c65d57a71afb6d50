target: "1.30"
