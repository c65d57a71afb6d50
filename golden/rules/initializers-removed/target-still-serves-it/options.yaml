target: "1.13"
