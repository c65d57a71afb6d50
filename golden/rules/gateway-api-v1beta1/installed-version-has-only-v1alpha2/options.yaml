addon: [gateway-api=0.4]
