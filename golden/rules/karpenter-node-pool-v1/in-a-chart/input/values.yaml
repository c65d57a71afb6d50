maxPods: 30
lifetime: 168h
