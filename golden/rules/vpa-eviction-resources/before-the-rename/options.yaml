addon: [vpa=1.0]
