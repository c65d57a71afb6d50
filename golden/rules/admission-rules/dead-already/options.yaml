from: "1.23"
