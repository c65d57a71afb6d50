echoed:
  serviceName: cart
  servicePort: 80
tested:
  serviceName: cart
  servicePort: 80
templated:
  serviceName: cart
  servicePort: 80
alone:
  serviceName: cart
  servicePort: 80
note: "{{ .Values.templated.servicePort }}"
