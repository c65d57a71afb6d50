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
  service:
    name: cart
    port:
      number: 80
note: "{{ .Values.templated.servicePort }}"
