closed:
  serviceName: cart
  servicePort: 80
open:
  service:
    name: cart
    port:
      number: 80
