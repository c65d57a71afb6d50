addon: [vpa=0.2]
