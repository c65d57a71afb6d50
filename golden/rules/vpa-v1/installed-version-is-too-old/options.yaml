addon: [vpa=0.6]
