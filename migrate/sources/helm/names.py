"""The names of the files that Helm gives a meaning to."""

import re

CHART_FILE = "Chart.yaml"
SCHEMA_FILE = "values.schema.json"
VALUES_FILE = "values.yaml"


def rendered_files(template: str) -> list[str]:
    """The files of its chart that a template names in `tpl (.Files.Get "name")`."""
    if "Files.Get" not in template:
        return []
    named = re.findall(r'\btpl\s*\(\s*[$\w.]*\.Files\.Get\s+"([^"\\]+)"\s*\)', template)
    return [name for name in named if {"", ".", "..", "templates"}.isdisjoint(name.split("/"))]
