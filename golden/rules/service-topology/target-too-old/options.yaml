target: "1.21"
