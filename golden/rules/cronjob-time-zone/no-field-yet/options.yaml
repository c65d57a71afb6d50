target: "1.26"
