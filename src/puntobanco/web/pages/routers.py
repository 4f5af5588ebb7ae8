"""Every page."""

from puntobanco.web.pages import (
    account,
    fairness,
    history,
    lobby,
    odds,
    rules,
    safer_play,
    table,
    verifier,
    wallet,
)

PAGE_ROUTERS = (
    account.router,
    fairness.router,
    history.router,
    lobby.router,
    odds.router,
    rules.router,
    safer_play.router,
    table.router,
    verifier.router,
    wallet.router,
)
