"""The server's options. Each can also be set as a `PUNTOBANCO_` variable."""

from ipaddress import ip_network
from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, ValidationError, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from puntobanco.game.errors import InputError, quote
from puntobanco.house.policy import Pace, Policy


def _default_database() -> str:
    path = user_data_path("puntobanco", appauthor=False) / "puntobanco.db"
    return "sqlite:///" + str(path).replace("%", "%25").replace("?", "%3F")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PUNTOBANCO_", env_ignore_empty=True)

    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database, repr=False)
    workers: int = Field(1, ge=1, le=64)
    public_url: str | None = None
    tables: Path | None = None
    open: bool = False
    pace: Pace = "free"
    guests: bool = True
    sign_ups: bool = True
    rate_limit: bool = True
    proxy: str = ""
    help_links: Path | None = None
    metrics_port: int | None = Field(None, ge=0, le=65535)
    metrics_host: str = Field("127.0.0.1", min_length=1)
    access_log: bool = False

    @field_validator("workers")
    @classmethod
    def _only_on_postgresql(cls, count: int, given: ValidationInfo) -> int:
        if count > 1 and given.data.get("database", "").startswith("sqlite"):
            message = "SQLite takes one writer at a time, so several workers need PostgreSQL"
            raise PydanticCustomError("needs_postgresql", message)
        return count

    @field_validator("proxy")
    @classmethod
    def _as_networks(cls, typed: str) -> str:
        try:
            networks = [ip_network(each, strict=False) for each in typed.replace(",", " ").split()]
        except ValueError:
            message = "Give IP addresses or networks, such as 127.0.0.1,10.0.0.0/8"
            raise PydanticCustomError("bad_proxy", message) from None
        return ",".join(map(str, networks))

    @field_validator("public_url")
    @classmethod
    def _as_origin(cls, typed: str | None) -> str | None:
        if typed is None:
            return None
        try:
            url = HttpUrl(typed.strip())
        except ValidationError:
            message = "Give a whole address, such as https://cards.example.org"
            raise PydanticCustomError("bad_url", message) from None
        if url.path != "/" or url.username or url.password or url.query or url.fragment:
            message = "Give only the scheme, host and port, as the site is served from the root"
            raise PydanticCustomError("bad_url", message)
        return str(url).rstrip("/?#")

    @property
    def policy(self) -> Policy:
        return Policy(self.pace, self.guests, self.sign_ups, self.rate_limit)

    @classmethod
    def load(cls, **options: object) -> Self:
        """Options that are not None come first, then the environment, then the defaults."""
        try:
            return cls(**{name: value for name, value in options.items() if value is not None})  # type: ignore[arg-type]
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            given = options.get(name) is not None
            source = f"--{name.replace('_', '-')}" if given else f"PUNTOBANCO_{name.upper()}"
            message = f"{source} can't be {quote(fault['input'])}. {fault['msg']}."
            raise InputError("bad_setting", message) from None
