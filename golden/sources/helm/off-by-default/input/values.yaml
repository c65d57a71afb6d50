ingress:
  enabled: false
  public: false
  pathType:
