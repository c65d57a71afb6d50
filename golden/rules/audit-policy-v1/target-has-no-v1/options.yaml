target: "1.11"
