enable: crd-version
