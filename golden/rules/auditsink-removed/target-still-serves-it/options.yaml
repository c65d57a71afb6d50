target: "1.18"
