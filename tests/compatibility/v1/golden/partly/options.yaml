target: "1.30"
addon: [gadget=2.2]
