target: "1.29"
