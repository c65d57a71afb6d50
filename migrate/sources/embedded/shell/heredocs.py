"""Find the texts that a shell script feeds to commands: heredocs, and quoted words."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from migrate.engine.migrator import Migrator
from migrate.engine.outcome import Rewritten
from migrate.sources.embedded.excerpts import Excerpt, ExcerptRewriter, Quoting, report_only
from migrate.sources.embedded.placeholders import hidden, shown
from migrate.yamltext.lines import line_end, line_start

_OPENER = re.compile(
    r"""(?:^|(?<=\s))\#[^\n]*
    | (?<!<)<<(?P<tabs>-?)[ \t]*(?P<quote>["'\\]?)(?P<word>[\w!][\w.-]*)
    | (?:\becho(?:[ ]-\w+)*[ \t]+|<<<[ \t]*|\w=|sh[ ]-\w*c[ ]+|\bssh[ ][^\n"'<|;&]*+)
      (?P<string>(?:'[^']*+'|"(?>(?:[^"\\]|\\[\s\S])*)")(?>(?:(?>(?:\\'|[^\s'"|;&<>()])*)
                 (?:'[^']*+'|"(?>(?:[^"\\]|\\[\s\S])*)"))*))(?![^\s|;&<>)])""",
    re.MULTILINE | re.VERBOSE,
)
# In a page, `#` is also root's prompt.
_PROMPTED = re.compile(r"# (?:sudo )?(?:cat|echo|kubectl|oc|tee)\b")
_REST_OF_COMMAND = re.compile(r"(?>(?:[^\n\\]|\\\r?\n|\\)*)\n")
_LONE_WORD = re.compile(r"^([ \t]*)(> )?([\w!][\w.-]*)(?:\)\"?)?[ \t]*\r?$", re.MULTILINE)
_MORE_FIELDS = re.compile(r"(?>(?:\s|#.*)*)(?:- )?[a-z][\w./-]*:(?:\s|\Z)")
_HEADER = re.compile(r"^\t*apiVersion:", re.MULTILINE)
_APPENDS = re.compile(r">>|\btee +-a\b")
_OWN_READER = re.compile(r"[>|=]|\b(?:kubectl|oc|helm)\b")
_TABS = re.compile(r"\t*")
_SECOND_PROMPT = re.compile(r"[ \t]*> ?")
COMMAND = r"\$\((?>(?:[^()\n]|\((?>(?:[^()\n]|\([^()\n]*+\))*)\))*)\)|`[^`\n]*+`"
_EXPANSION = re.compile(rf"\\[$`]|{COMMAND}")
# Where the quotes are closed, for a variable or a quote, and opened again.
_OUTSIDE_SINGLE = re.compile(r"'(?>(?:\\'|\"[^\"]*+\"|[^'])*)'|'")
_OUTSIDE_DOUBLE = re.compile(r'(?<!\\)"')
LITERAL = Quoting()
EXPANDED = Quoting(decode=lambda line: hidden(line, _EXPANSION), encode=shown)
SINGLE_QUOTED = Quoting(decode=lambda line: hidden(line, _OUTSIDE_SINGLE), encode=shown)
DOUBLE_QUOTED = Quoting(
    decode=lambda line: hidden(EXPANDED.decode(line), _OUTSIDE_DOUBLE).replace('\\"', '"'),
    encode=lambda line: shown(line.replace('"', '\\"')),
)


def fed_texts(text: str, rewrite: ExcerptRewriter, *, in_page: bool) -> Iterator[Excerpt]:
    """An object that is written out in several pieces is whole in none, and is only reported."""
    found = list(_find(text, rewrite, in_page))
    for excerpt, following in zip_longest(found, found[1:]):
        is_cut = following is not None and _continues(text, following)
        yield replace(excerpt, rewrite=_report_piece) if is_cut else excerpt


def _report_piece(text: str, migrator: Migrator) -> Rewritten:
    return report_only(text, migrator, "a later command writes more of it")


def _continues(text: str, excerpt: Excerpt) -> bool:
    """Whether it adds fields to what was written before it, in a file or on standard output."""
    body = text[excerpt.start : excerpt.end]
    if not _MORE_FIELDS.match(body) or _HEADER.search(body):
        return False
    command = text[line_start(text, excerpt.opener or 0) : excerpt.start]
    if not command.endswith("\n"):
        command += text[excerpt.end : line_end(text, excerpt.end)]
    return bool(_APPENDS.search(command) or not _OWN_READER.search(command))


def _find(text: str, rewrite: ExcerptRewriter, in_page: bool) -> Iterator[Excerpt]:
    ends: dict[str, list[re.Match[str]]] = {}
    for line in _LONE_WORD.finditer(text):
        if in_page or not line[2]:
            ends.setdefault(line[3], []).append(line)
    position = 0
    while opener := _OPENER.search(text, position):
        position = opener.end()
        if opener["word"]:
            if heredoc := _heredoc(opener, ends.get(opener["word"], []), rewrite):
                yield heredoc
                position = heredoc.end
        elif word := opener["string"]:
            start, end = opener.span("string")
            if word[0] != word[-1] or word.startswith('"$('):
                position = start + 1
            elif ":" in word:
                quoting = DOUBLE_QUOTED if word[0] == '"' else SINGLE_QUOTED
                yield Excerpt(start + 1, end - 1, rewrite, quoting, opener.start())
        elif in_page and _PROMPTED.match(opener[0]):
            position = opener.start() + 1


def _heredoc(
    opener: re.Match[str], ends: list[re.Match[str]], rewrite: ExcerptRewriter
) -> Excerpt | None:
    """Its last line may be indented as far as its command is, as pages have it."""
    text = opener.string
    command = _REST_OF_COMMAND.match(text, opener.end()) if ends else None
    if not command or not (later := ends[bisect_left(ends, command.end(), key=re.Match.start) :]):
        return None
    first = text[line_start(text, opener.start()) : opener.start()]
    depth, tabs = len(first) - len(first.lstrip()), "\t" if opener["tabs"] else ""
    end = next((end for end in later if len(end[1].lstrip(tabs)) <= depth), later[0])
    quoting = LITERAL if opener["quote"] else EXPANDED
    if end[2] or tabs:
        quoting = replace(quoting, margin=_SECOND_PROMPT if end[2] else _TABS)
    return Excerpt(command.end(), end.start(), rewrite, quoting, opener.start())
