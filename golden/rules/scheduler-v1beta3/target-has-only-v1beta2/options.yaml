target: "1.22"
