"""A seat at a private table, whose answers the test hands to the watch on the Fairness page."""

from playwright.sync_api import expect

from tests.support.client import Player
from tests.support.pages.watch_page import WatchReport
from tests.support.rooms import Room

OPEN = """async (table) => {
    const { playerId } = JSON.parse(document.querySelector("#fairness-data").textContent);
    const { Watch } = await import("/static/js/watch/watch.js");
    const { ShoeWatch } = await import("/static/js/watch/shoes/shoe-watch.js");
    window.watch = await Watch.open(playerId);
    window.shoes = new ShoeWatch(watch, table);
}"""
SEE = """async ({ coups, shoe }) => {
    for (const coup of coups) await shoes.keepCoup(coup);
    await shoes.see(shoe);
}"""


class ShoeSeat:
    def __init__(self, page, url, clock, room_id=None):
        self.page, self.url, self._clock = page, url, clock
        guest = page.request.post(f"{url}/api/v1/players", data={"adult": True}).json()
        self.player = Player(url, guest["token"])
        self.room = Room(self.player, room_id) if room_id else Room.opened_by(self.player)
        self.report = WatchReport(page)
        self._after = 0
        self.load()
        self.room.sit(self.player).raise_for_status()
        self.look()

    def visit(self):
        """Load the page without the table's own watch, as on a later day."""
        self.page.goto(f"{self.url}/fairness")
        expect(self.page.locator("#client-seed")).to_be_enabled()

    def load(self):
        self.visit()
        self.page.evaluate(OPEN, self.player.read("/tables/salon"))

    def look(self):
        seen = self.room.look(after=self._after)
        self._after = max([self._after, *(coup["id"] for coup in seen["coups"])])
        self.shoe, self.table = seen["shoe"], seen["table"]
        self.page.evaluate(SEE, seen)

    def contribute(self, answer_is_lost=False):
        contribution = self.page.evaluate("(shoe) => shoes.offer(shoe)", self.shoe)
        you = self.room.contribute(self.player, contribution).raise_for_status().json()["you"]
        if not answer_is_lost:
            self.page.evaluate("(given) => shoes.offered(...given)", [self.shoe, you])
            self.look()

    def part(self):
        return self.page.evaluate("(shoe) => shoes.part(shoe)", self.shoe)

    def bet(self, bets, answer_is_lost=False):
        on = self.room.next_coup() | {"rules_hash": self.shoe["rules_hash"]}
        slip = self.room.bet(self.player, bets, on).raise_for_status().json()["slip"]
        if not answer_is_lost:
            self.page.evaluate("(given) => shoes.keepSlip(...given)", [on | {"bets": bets}, slip])

    def deal(self):
        """Let the window close and the reveal pass."""
        self.player.post(f"{self.room.path}/seat/stay").raise_for_status()
        for _ in ("betting", "revealing"):
            self._clock.advance(seconds=20)
            self.room.look()

    def play(self, bets):
        self.bet(bets)
        self.deal()
        self.look()

    def move_to_a_new_table(self):
        self.room = Room.opened_by(self.player)
        self.room.sit(self.player).raise_for_status()
        self.load()
        self.look()

    def leave_it_idle(self):
        self.player.delete(f"{self.room.path}/seat").raise_for_status()
        self._clock.advance(minutes=10)
        self.room.look()

    def card(self, number=1):
        """A shoe in the page's list."""
        return self.page.locator("#shoe-list li", has_text=f"(private), shoe {number}")
