"""The language in which messages and figures are written out."""

from gettext import NullTranslations

TRANSLATIONS = NullTranslations()
"""English is the catalogue's source, so it needs none."""

LOCALE = "en_GB"
"""For Babel. Its lists have no comma before the last item."""
