"""The files in docs/ that are generated. `make docs` runs this module to write them."""

import json
import pathlib

from migrate.language.catalogue import load_catalogue
from migrate.language.validate import rule_schema
from migrate.report.catalogue import markdown_catalogue

DOCS = pathlib.Path(__file__).parent.parent / "docs"


def generated():
    return {
        "rules.md": "\n".join(markdown_catalogue(load_catalogue())) + "\n",
        "rule.schema.json": json.dumps(rule_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for name, text in generated().items():
        (DOCS / name).write_text(text, encoding="utf-8")
