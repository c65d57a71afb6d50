apiVersion: v2
name: toolbox
version: 2.0.0
type: library
