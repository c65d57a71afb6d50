enable: [control-plane-role]
