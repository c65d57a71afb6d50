"""The regular expressions in a kustomization, which are written for Go."""

import re
import warnings
from functools import lru_cache


@lru_cache(maxsize=1024)
def expression(text: str) -> re.Pattern[str]:
    """One that does not compile stands for its own text."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of what Python may one day read otherwise
            return re.compile(text)
    except re.error:
        return re.compile(re.escape(text))
