addon: [vpa]
