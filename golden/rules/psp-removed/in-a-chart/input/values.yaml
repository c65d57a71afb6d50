hostLogs: false
hostNetwork: false
