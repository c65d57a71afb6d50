from: "1.22"
