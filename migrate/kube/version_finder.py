"""Find apiVersions in text that cannot be parsed, or has not been."""

import re
from collections.abc import Callable, Iterable

_VERSION = re.compile(r"/v\d\w*(?![\w-])")
_WHOLE = re.compile(r"(?<![\w.])(?<!\w-)[\w.-]+/\w+")  # also in `${API:-apps/v1beta1}`


class VersionFinder:
    """Looks for `/v1` first, which is far quicker than one pattern with every apiVersion."""

    def __init__(self, versions: Iterable[str], is_wanted: Callable[[str], bool]) -> None:
        self._is_wanted = is_wanted
        self._groups: dict[str, list[str]] = {}  # by their last letter and the version
        for api_version in versions:
            group, _, version = api_version.rpartition("/")
            self._groups.setdefault(f"{group[-1:]}/{version}", []).append(group)

    def finditer(self, text: str) -> Iterable[re.Match[str]]:
        for version in _VERSION.finditer(text):
            for group in self._groups.get(text[version.start() - 1 : version.end()], ()):
                if (
                    text.endswith(group, 0, version.start())
                    and self._is_wanted(group + version[0])
                    and (whole := _WHOLE.match(text, version.start() - len(group)))
                ):
                    yield whole

    def search(self, text: str) -> re.Match[str] | None:
        return next(iter(self.finditer(text)), None)
