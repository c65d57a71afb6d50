target: "1.7"
