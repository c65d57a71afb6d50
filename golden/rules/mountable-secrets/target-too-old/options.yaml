target: "1.31"
