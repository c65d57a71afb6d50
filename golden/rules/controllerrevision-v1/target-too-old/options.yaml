target: "1.8"
