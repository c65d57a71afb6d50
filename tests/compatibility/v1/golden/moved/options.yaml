target: "1.30"
addon: [gadget]
enable: [gadget-legacy-mode]
pin-defaults: all
