target: "1.17"
