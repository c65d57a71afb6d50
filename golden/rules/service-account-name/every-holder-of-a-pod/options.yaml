enable: [service-account-name]
