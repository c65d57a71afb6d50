"""The text of a template together with that of each helper that it may call."""

import re
from collections.abc import Mapping

from migrate.sources.helm.partial_eval.ast_builder import TemplateBody
from migrate.template.syntax.actions import bounds

_CALL = re.compile(r'\b(?:include|template)\s+(?:["`]([^"`]*)["`]|[$.(](?!print\s+\$?\.Template))')


class HelperTexts:
    def __init__(self, helpers: Mapping[str, TemplateBody]) -> None:
        self._helpers = helpers
        self._calls: dict[str, list[str]] = {}

    def with_helpers(self, body: TemplateBody) -> str | None:
        """None if that cannot be told: a helper is absent, or its name is computed."""
        texts, seen = [_source(body)], set()
        for text in texts:
            if text not in self._calls:
                self._calls[text] = _CALL.findall(text)
            for name in self._calls[text]:
                if name not in self._helpers:
                    return None
                if name not in seen:
                    seen.add(name)
                    texts.append(_source(self._helpers[name]))
        whole = "\n".join(texts)
        return None if "Files" in whole else whole


def _source(body: TemplateBody) -> str:
    if not body.parts:
        return ""
    return body.text[bounds(body.parts[0])[0] : bounds(body.parts[-1])[1]]
