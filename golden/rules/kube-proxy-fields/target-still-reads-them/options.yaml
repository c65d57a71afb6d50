target: "1.14"
