"""Terraform modules, and the manifest files that they apply."""
