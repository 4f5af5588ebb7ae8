"""Single modules in a browser. The product serves only bundles, so tests add the sources."""

from contextlib import contextmanager

import pytest
from starlette.responses import FileResponse

from puntobanco.web.static_files import MEDIA_TYPES, STATIC, static_file, static_url

_CALL = """async ([module, name, given]) => {
    // The page's bundle has its own copy of any custom element.
    const { define } = CustomElementRegistry.prototype;
    customElements.define = (tag, kind) =>
        customElements.get(tag) || define.call(customElements, tag, kind);
    await (await import(module))[name](...given);
}"""


@contextmanager
def sources_served():
    """Servers that start in this process also have each module, under `/static/js/`."""

    async def source_or_bundle(request):
        name = request.path_params["address"]
        if not name.startswith("js/"):
            return await static_file(request)
        headers = {"cache-control": "max-age=3600"}
        return FileResponse(STATIC / name, headers=headers, media_type=MEDIA_TYPES[".js"])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("puntobanco.web.app.static_file", source_or_bundle)
        yield


def call_module(page, module, function, *arguments):
    page.evaluate(_CALL, [f"/static/{module}", function, list(arguments)])


def run_from_sources(page, entry):
    """In place of its bundle, so that a test can alter one module."""
    answer = {"body": f'import "/static/{entry}";', "content_type": "text/javascript"}
    page.route(f"**{static_url(entry)}", lambda route: route.fulfill(**answer))
