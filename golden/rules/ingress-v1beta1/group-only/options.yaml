target: "1.16"
