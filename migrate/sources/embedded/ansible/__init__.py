"""Ansible tasks that call a Kubernetes module."""
