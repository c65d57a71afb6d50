image:
  tag: 3.1.0
