"""Tell a manifest by its first bytes, whatever its name."""

import json
import os
import pathlib
import re

_HEAD, _MOST = 2**12, 2**20  # bytes
# Records of the past, which must stay as they are: backups, logs and the remains of a merge.
_RECORDS = (".bak", ".backup", ".log", ".old", ".orig", ".rej", ".save", ".swp", "~")
# The first line that says anything is a key, a marker, a JSON object or a template's tag.
_OPENING = re.compile(
    r"""(?>(?:\s|#.*)*)(?:---|%YAML|\{|<%|%\{|\$\{|\[\s*\{|["']?[A-Za-z]+["']?:(?:\s|\Z))"""
)
_JSON = re.compile(r'\s*(?:\[\s*)?(?=\{\s*")')


def looks_like_manifest(path: pathlib.Path) -> bool:
    """Whether it opens as YAML or JSON does, and has an apiVersion and a kind at its top level."""
    if path.name.lower().endswith(_RECORDS) or path.name.startswith(".kmigrate-"):
        return False
    try:
        with open(path, "rb", buffering=0, opener=_without_waiting) as file:
            head = file.read(_HEAD) or b""
            if not _OPENING.match(_text(head) + "\n---"):  # it may be all comments so far
                return False
            text = _text(head + (file.read(_MOST) or b""))
    except OSError:
        return False
    if "apiVersion" not in text or not _OPENING.match(text):
        return False
    if opening := _JSON.match(text):
        return _has_json_header(text, opening.end())
    return all(
        re.search(rf"""\n["']?{key}["']?:\s""", f"\n{text}") for key in ("apiVersion", "kind")
    )


def _without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _text(raw: bytes) -> str:
    return raw.decode(json.detect_encoding(raw), "replace")


def _has_json_header(text: str, start: int) -> bool:
    """Of an object that is cut short or has blanks in it, only the first keys are in sight."""
    try:
        first = json.JSONDecoder().raw_decode(text, start)[0]
    except (ValueError, RecursionError):
        return bool(re.compile(r'\{\s*"(?:apiVersion|kind)"').match(text, start))
    return bool(first.keys() >= {"apiVersion", "kind"})
