"""Lexers and parsers: Go templates, Jinja and HCL."""
