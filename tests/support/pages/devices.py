"""Browser contexts that are wiped and lent again, since a first load costs twice a later one.

A test gets new pages, no cookies and empty storage. What it inherits is the HTTP cache and the
renderer's process, with its fonts and compiled code.
"""

from fnmatch import fnmatch
from urllib.parse import urlsplit

from puntobanco.web.static_files import STATIC, assets

PATIENCE_MS = 20_000
# So that a context's new pages open in the process that its idle page keeps alive.
ONE_RENDERER_EACH = ["--process-per-site", "--disable-site-isolation-trials"]

_LASTING_OPTIONS = {"viewport", "has_touch", "is_mobile", "reduced_motion", "timezone_id"}
# Any other method of a context may leave something behind, and ends its lending.
_UNDONE_BY_WIPING = {"new_page", "cookies", "add_cookies", "clear_cookies", "new_cdp_session"}
_SOURCES = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js")]


def _may_forge_a_cached_file(url, *_, **__):
    """A page's routes close with it, but what they answered could stay in the cache."""
    is_plain_glob = isinstance(url, str) and url.startswith("**/") and "{" not in url
    cached = (f"http://127.0.0.1{assets().prefix}{name}" for name in (*assets().files, *_SOURCES))
    return not is_plain_glob or any(fnmatch(address, url) for address in cached)


def _methods(thing):
    return {name for name in dir(type(thing)) if name[0] != "_" and callable(getattr(thing, name))}


class Device:
    def __init__(self, browser, options):
        self.context = browser.new_context(**options)
        self.options = options
        self.errors = []
        self._origins = set()
        self._idle_page = None
        self._altered = not set(options) <= _LASTING_OPTIONS
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._note_console)
        self.context.on("page", self._note_page)
        self._note_use_of(self.context, _methods(self.context) - _UNDONE_BY_WIPING)
        self._note_use_of(self.context.clock, _methods(self.context.clock))

    def wipe(self):
        """Forget the last test. False if it left something that can't be taken back."""
        if self._altered or not all(origin.startswith("http://") for origin in self._origins):
            return False
        if not self.context.pages:
            return False
        used = [page for page in self.context.pages if page is not self._idle_page]
        if not self._idle_page or self._idle_page.is_closed():
            self._idle_page = used.pop()
            self._idle_page.goto("about:blank")
        for page in used:
            page.close()
        devtools = self.context.new_cdp_session(self._idle_page)
        for origin in self._origins:
            devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        devtools.detach()
        self.context.clear_cookies()
        self._origins.clear()
        self.errors.clear()
        return True

    def _note_console(self, line):
        if line.type == "error":
            self.errors.append(line.text)

    def _note_page(self, page):
        self._note_address(page)
        page.on("framenavigated", self._note_address)
        self._note_use_of(page, ["route"], when=_may_forge_a_cached_file)

    def _note_address(self, frame):
        if frame.url and frame.url != "about:blank":
            self._origins.add("{}://{}".format(*urlsplit(frame.url)))

    def _note_use_of(self, thing, names, when=lambda *_, **__: True):
        def noting(method):
            def call(*arguments, **options):
                self._altered |= when(*arguments, **options)
                return method(*arguments, **options)

            return call

        for name in names:
            setattr(thing, name, noting(getattr(thing, name)))


class Devices:
    def __init__(self, browser):
        self._browser = browser
        self._spare = []

    def lend(self, options):
        for device in self._spare:
            if device.options == options:
                self._spare.remove(device)
                return device
        return Device(self._browser, options)

    def take_back(self, device):
        if device.wipe():
            self._spare.append(device)
        else:
            device.context.close()
