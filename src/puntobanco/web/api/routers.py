"""Every route of the API."""

from puntobanco.web.api import (
    accounts,
    coups,
    exports,
    limits,
    odds,
    personal_data,
    players,
    restores,
    roads,
    rooms,
    safer_play,
    seats,
    seeds,
    shoes,
    tables,
    wallet,
)

BET_ROUTES = (*coups.bet_router.routes, *seats.bet_router.routes)
API_ROUTERS = (
    rooms.router,
    seats.router,
    exports.router,  # before coups, or /coups/export would be taken for a coup's id
    accounts.router,
    coups.router,
    limits.router,
    odds.router,
    personal_data.router,
    players.router,
    restores.router,
    roads.router,
    safer_play.router,
    seeds.router,
    shoes.router,
    tables.router,
    wallet.router,
)
