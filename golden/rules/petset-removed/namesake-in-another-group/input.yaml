apiVersion: apps.example.com/v1
kind: PetSet
metadata:
  name: store
