target: "1.36"
