"""Tell from a document's text that no rule can touch it, which spares it the parse.

Whatever is written in an unusual way gets a look.
"""

import re
from functools import lru_cache

from migrate.engine.holds import holders
from migrate.engine.migrator import Migrator
from migrate.engine.scan.data import needs_scan
from migrate.kube.objects import Api
from migrate.language.prefilter import NOTHING, AnyOf, Need, any_of

# What starts a line at the margin, unless it is an ordinary key, an item or a comment.
_TOP = re.compile(
    r"""\n(?:(apiVersion|kind): +(["']?)([\w./-]+)\2(?: +#.*| *\r?)$"""
    r"|(?=\S)(?!(?!apiVersion|kind)[A-Za-z]+:|#|-(?:--)?\s*$|--- +#))",
    re.MULTILINE | re.ASCII,
)
_ESCAPE = re.compile(r"\\[xuU/\r\n]")
_OTHER_BREAK = re.compile("\r(?!\n)|[\x85\u2028\u2029]")


def may_touch(text: str, migrator: Migrator) -> bool:
    if "\\" in text and _ESCAPE.search(text):
        return True
    if "apiVersion" in text:
        api = _header(text)
        if api is None or need_of(api, migrator).is_met(text):
            return True
        if text.count("apiVersion") > 1 and holders(api, migrator):
            return True
    return needs_scan(text, migrator)


def _header(text: str) -> Api | None:
    if ("\r" in text or not text.isascii()) and _OTHER_BREAK.search(text):
        return None
    found = _TOP.findall(f"\n{text}".replace("\n- ", "\n  "))
    header = {key: value for key, _, value in found}
    if len(found) != 2 or header.keys() != {"apiVersion", "kind"}:
        return None
    return Api(header["apiVersion"], header["kind"])


@lru_cache(maxsize=1024)
def need_of(api: Api, migrator: Migrator) -> Need:
    """What an object of this API must have to get a finding."""
    if api.kind.endswith("List") or migrator.cluster.has_crd(api):
        return NOTHING
    needs: list[Need] = []
    for cluster in (migrator.cluster, migrator.all_addons):
        route = cluster.route(api)
        if route.hops or route.dead_end or route.offered or cluster.is_removed(api):
            return NOTHING
        needs += [entry.need for entry in (*route.unfinished, *route.fixups)]
    return any_of(needs) if needs else AnyOf(())
