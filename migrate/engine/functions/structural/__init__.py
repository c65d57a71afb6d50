"""The function `structural-schema`, which fits a CRD's schema to apiextensions.k8s.io/v1."""
