target: "1.35"
