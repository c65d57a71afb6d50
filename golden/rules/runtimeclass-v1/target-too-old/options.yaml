target: "1.19"
