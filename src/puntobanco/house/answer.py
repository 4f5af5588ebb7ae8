"""What the house's answers are made of. The API sends them as they are, with their schema."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

Time = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class Answer(BaseModel):
    """Takes from the values that it is given only the fields that it names."""

    model_config = ConfigDict(
        from_attributes=True, json_schema_serialization_defaults_required=True
    )


class Signed(Answer):
    """A message, and the house's Ed25519 signature on its canonical JSON."""

    message: dict[str, Any]
    signature: str
