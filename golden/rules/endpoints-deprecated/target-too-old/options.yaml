target: "1.32"
