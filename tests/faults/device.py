"""What a player does, one random step at a time."""

from tests.faults.diary import Exchange, Limit
from tests.faults.line import Request

_LIMITS_CENTS = {"top_up": (1000, 200_000), "loss": (5000, 150_000), "wager": (50_000, 900_000)}


class Device:
    def __init__(self, traffic, line, random, diary, room=None):
        self._traffic, self._line, self._random = traffic, line, random
        self._diary, self._room = diary, room
        self._expected = {}
        self.limits_met = 0

    def step(self):
        weights = {
            self.deal: 80,
            self.repeat: 8,
            self.top_up: 3,
            self.rotate: 2,
            self.set_limit: 0.5,
            self.play_shared: 15 if self._room else 0,
        }
        self._random.choices(list(weights), list(weights.values()))[0]()

    def deal(self):
        pinned = self._expected if self._random.random() < 0.2 else {}
        body = {"bets": self._bets(), **pinned}
        answer = self._keyed("deal", "POST", "/tables/punto-banco/coups", body)
        if answer.ok:
            coup = answer.json()
            self._expected = {"commitment": coup["commitment"], "nonce": coup["nonce"] + 1}
            self._traffic.note_coup()

    def repeat(self):
        """The newest request, which another device may be sending too, or an old one."""
        old = self._random.choice(self._diary.exchanges)
        kind, request = self._random.choice([self._diary.last_sent or old[:2], old[:2]])
        self.ask(kind, request)

    def top_up(self):
        self._keyed("top-up", "POST", "/top-ups", {"amount_cents": self._cents(100, 50_000)})

    def rotate(self):
        seen = self._line.need("GET", "/seeds")["next_commitment"]
        body = {"client_seed": self._hex(), "next_commitment": seen}
        self.ask("rotation", Request("POST", "/seeds/rotate", body))

    def set_limit(self):
        """One that is looser than the last must not take effect."""
        measure = self._random.choice(list(_LIMITS_CENTS))
        cents = self._cents(*_LIMITS_CENTS[measure])
        self._line.need("PUT", f"/limits/{measure}/day", {"amount_cents": cents})
        newest = self._line.need("GET", "/statement?limit=1")["items"][0]
        self._diary.limits.append(Limit(measure, cents, newest["entry_number"]))

    def play_shared(self):
        look = self._line.need("GET", self._room)
        table, you = look["table"], look["you"]
        if any(coup["yours"] for coup in look["coups"]):
            self._traffic.has_paid_shared_bet = True
        if you["seat"] is None:
            self.ask("seat", Request("PUT", f"{self._room}/seat", {"name": self._diary.id[:20]}))
        elif table["phase"] == "shuffling" and not you["contribution"]:
            body = {"commitment": table["commitment"], "contribution": self._hex()}
            self.ask("contribution", Request("POST", f"{self._room}/contributions", body))
        elif table["phase"] == "betting":
            bets = self._bets() if self._random.random() < 0.85 else {}
            body = {"commitment": table["commitment"], "place": table["place"], "bets": bets}
            body["ready"] = self._random.random() < 0.8
            self._keyed("slip", "PUT", f"{self._room}/bets", body)

    def leave(self):
        """Nobody is kept waiting, and bets that are down are paid with their player away."""
        if not self._room:
            return
        if not self.ask("seat", Request("DELETE", f"{self._room}/seat")).ok:
            table = self._line.need("GET", self._room)["table"]
            body = {"commitment": table["commitment"], "place": table["place"] or 0, "ready": True}
            self.ask("seat", Request("PUT", f"{self._room}/ready", body))

    def ask(self, kind, request):
        self._diary.last_sent = kind, request
        answer = self._line.ask(request)
        self._diary.exchanges.append(Exchange(kind, request, answer))
        if answer.is_limit_refusal:
            self.limits_met += 1
            self._traffic.has_met_limit = True
        return answer

    def _keyed(self, kind, method, path, body):
        return self.ask(kind, Request(method, path, body, key=self._hex()))

    def _bets(self):
        bets = {self._random.choice(("player", "banker")): self._cents(100, 4000)}
        for spot in ("tie", "player_pair", "banker_pair"):
            if self._random.random() < 0.2:
                bets[spot] = self._cents(100, 500)
        return bets

    def _cents(self, least, most):
        return self._random.randint(least, most)

    def _hex(self):
        return self._random.randbytes(16).hex()
