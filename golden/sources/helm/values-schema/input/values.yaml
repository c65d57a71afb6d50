closed:
  serviceName: cart
  servicePort: 80
open:
  serviceName: cart
  servicePort: 80
