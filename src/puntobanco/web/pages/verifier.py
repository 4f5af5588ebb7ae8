"""The verifier, as a page and as a download."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse

from puntobanco.web.verifier.page import builtin_documents, verifier_page

router = APIRouter(include_in_schema=False)


@router.get("/verify")
def verify_page() -> HTMLResponse:
    page = verifier_page(on_site=True)
    policy = f"{page.policy}; frame-ancestors 'none'"
    return HTMLResponse(page.html, headers={"content-security-policy": policy})


@router.get("/verify/tables")
def verifier_tables() -> JSONResponse:
    """For the watch, which holds a house to the same rules as the verifier does."""
    return JSONResponse(builtin_documents(), headers={"cache-control": "no-cache"})


@router.get("/verify/download")
def verifier_download() -> HTMLResponse:
    headers = {"content-disposition": 'attachment; filename="puntobanco-verifier.html"'}
    return HTMLResponse(verifier_page(on_site=False).html, headers=headers)
