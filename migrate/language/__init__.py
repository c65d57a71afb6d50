"""The rule language: the schema of rule files, their paths, and the catalogue of packs."""
