"""All that one player asked for and was told, on any device."""

from typing import NamedTuple

from tests.faults.line import Answer, Request


class Exchange(NamedTuple):
    kind: str
    request: Request
    answer: Answer


class Limit(NamedTuple):
    measure: str
    cents: int
    after_entry: int
    """The newest entry of the statement once the limit was acknowledged."""


class Diary:
    def __init__(self, player):
        self.id, self.token = player["id"], player["token"]
        self.exchanges = []
        self.limits = []
        self.last_sent = None
        """The kind and request that any device may repeat, even while it is under way."""

    def accepted(self, kind):
        """Each request of this kind that was ever accepted, with every answer that said so."""
        found = {}
        for each in self.exchanges:
            if each.kind == kind and each.answer.ok:
                _, answers = found.setdefault(repr(each.request), (each.request, []))
                answers.append(each.answer.json())
        return list(found.values())

    def in_doubt(self):
        """Refused, but after a try that got no answer, and which a server may have run later."""
        keyed = [each for each in self.exchanges if each.request.key]
        accepted = {each.request.key for each in keyed if each.answer.ok}
        return [
            each for each in keyed if each.answer.tries > 1 and each.request.key not in accepted
        ]
