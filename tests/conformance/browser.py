"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.conformance.tools import MissingTool

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        raise MissingTool("chromium is not on PATH; on Debian, `apt-get install chromium`")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_OFFLINE) as browser,
    ):
        yield browser
