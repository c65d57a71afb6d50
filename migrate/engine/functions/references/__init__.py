"""Make what names a kind, or one of its fields, follow the objects of that kind."""
