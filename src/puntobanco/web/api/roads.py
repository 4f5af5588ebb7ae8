"""The roads of a player's recent coups at a table."""

from puntobanco.web.api.models import api_router

router = api_router("roads")
