schedule: "0 2 * * *"
