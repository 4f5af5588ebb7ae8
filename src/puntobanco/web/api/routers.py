"""Every route of the API."""

from puntobanco.web.api import (
    accounts,
    coups,
    exports,
    limits,
    odds,
    personal_data,
    players,
    roads,
    rooms,
    safer_play,
    seats,
    seeds,
    shoes,
    tables,
    wallet,
)

API_ROUTERS = (
    exports.router,  # before coups, or /coups/export would be taken for a coup's id
    coups.router,  # routes are tried in order, so the busiest come early
    seats.router,
    rooms.router,
    accounts.router,
    limits.router,
    odds.router,
    personal_data.router,
    players.router,
    roads.router,
    safer_play.router,
    seeds.router,
    shoes.router,
    tables.router,
    wallet.router,
)
