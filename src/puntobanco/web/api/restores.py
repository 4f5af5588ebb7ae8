"""Notices of restores from a backup."""

from puntobanco.house import notices
from puntobanco.web.api.models import Answer, Signed, api_router
from puntobanco.web.dependencies import TheHouse

router = api_router("seeds")


class Restores(Answer):
    items: list[Signed]


@router.get("/restores")
async def restores(house: TheHouse) -> Restores:
    """The signed notice of each time that this house was restored from a backup, newest first."""
    return Restores.model_validate({"items": await notices.published(house)})
