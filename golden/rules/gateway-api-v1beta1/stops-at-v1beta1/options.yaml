addon: [gateway-api=0.8]
