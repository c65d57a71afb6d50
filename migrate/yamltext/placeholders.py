"""Template placeholders, such as `{{ x }}` and `${X}`, inside otherwise ordinary YAML.

Before parsing, each placeholder is masked: its ASCII characters are swapped for private-use ones.
The length stays, so offsets stay, and the parser sees one plain word.
"""

import re

_BRACED = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}|\$\{[^{}\n]*\}|\(@(?:(?!\(@).)*?@\)")
# What Octopus and Azure DevOps fill in would pass for a comment, and ERB's code may hold anything.
_HASHED = r"#\{[\w.:\[\]-]+\}#?"
_DISGUISED = rf"(?<=[:-] ){_HASHED}|<%=.*?%>"
# What sed, Maven, Concourse and the like replace. Most count only as a whole value.
_TOKEN = (
    r"__[A-Z][A-Z0-9_]*__|\A(?:<[\w .:/#-]+>|%\w+%|@[\w.]+@|_[A-Z][A-Z0-9_]*_"
    r"|%\(\w+\)[sd]|%\{\w+\}|\(\([\w./:-]+\)\))\Z"
)
_PLACEHOLDER = re.compile(
    rf"{_BRACED.pattern}|\$\([\w.-]+\)|\$[A-Za-z_]\w*|\A#@ .*|{_HASHED}|<%=.*?%>|{_TOKEN}"
)
_SIGN = re.compile(r"[$@{%<(]|_[A-Z]")  # each placeholder has one
# JSON writers escape an emoji as a surrogate pair, which libyaml refuses.
_SURROGATE = re.compile(r"\\u[dD](?=[89a-fA-F][0-9a-fA-F]{2})")
_MASK = {code: 0x10FF00 + code for code in range(128)}
_UNMASK = {masked: code for code, masked in _MASK.items()}


class Unknown(str):
    """A scalar that holds a placeholder: it can be moved and copied, but not judged."""

    quoted = False

    @property
    def is_text(self) -> bool:
        """Whether it is a string whatever fills it in, as `web-${N}` is."""
        return any(char.isalpha() for char in _PLACEHOLDER.sub("", self))


def mask(text: str) -> str:
    if "#@ " in text:
        text = _without_ytt(text)
    if "{{" in text or "${" in text or "(@" in text:
        text = _BRACED.sub(lambda match: match[0].translate(_MASK), text)
    if "#{" in text or "<%=" in text:
        text = re.sub(_DISGUISED, lambda match: match[0].translate(_MASK), text)
    return _SURROGATE.sub(r"\\ue", text) if "\\u" in text else text


def _without_ytt(text: str) -> str:
    from migrate.yamltext.ytt import values  # few files have any

    parts, cursor = [], 0
    for start, end in values(text):
        parts += [text[cursor:start], text[start:end].translate(_MASK)]
        cursor = end
    return "".join([*parts, text[cursor:]])


def unmask(value: str, quoted: bool) -> str:
    """The scalar as it was written, as an `Unknown` if it holds a placeholder."""
    if value.isalnum():
        return value
    if not value.isascii():
        value = value.translate(_UNMASK)
    if _SIGN.search(value) and _PLACEHOLDER.search(value):
        unknown = Unknown(value)
        unknown.quoted = quoted
        return unknown
    return value
