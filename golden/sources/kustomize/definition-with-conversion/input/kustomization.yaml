namespace: books
namePrefix: books-
resources: [crd.yaml, service.yaml]
patches:
  - path: conversion.yaml
configurations: [references.yaml]
