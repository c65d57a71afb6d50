target: "1.27"
