"""The Fairness & Seeds page."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
