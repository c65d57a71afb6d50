target: "1.12"
