addon: [gateway-api]
