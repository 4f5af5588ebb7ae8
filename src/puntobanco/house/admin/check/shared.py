"""The bets on a shared shoe: each last slip is settled or still held, and each chain is whole."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from puntobanco.game.coup import Coup
from puntobanco.house.admin.check.draws import check_closed_list, check_draw, check_waiting
from puntobanco.house.admin.check.problems import Problem, located
from puntobanco.house.admin.check.referee import Referee, check_payout
from puntobanco.house.admin.check.runs import Runs
from puntobanco.house.admin.check.shoes import check_shoe, deal_again
from puntobanco.store.db.database import Transaction
from puntobanco.store.play.coups import Record, WagerRow
from puntobanco.store.scans import by_shoe
from puntobanco.store.scans.by_shoe import Placed, Sealed, SharedCoup, SharedWager, Stakes
from puntobanco.store.shared.draws import ClosedList, Draw
from puntobanco.store.shared.sittings import Sitting


class ShoeCase(NamedTuple):
    placed: Placed
    dealt: list[SharedCoup]
    wagers: list[SharedWager]
    sittings: list[Sitting]
    slips: list[Stakes]
    held: list[Stakes]
    draws: list[Draw]
    undrawn: list[ClosedList]
    seals: list[Sealed]

    @property
    def coups(self) -> int:
        return len(self.dealt)

    @property
    def size(self) -> int:
        return 1 + len(self.dealt) + len(self.wagers) + len(self.slips) + len(self.draws)

    def check(self, referee: Referee) -> Iterator[Problem]:
        return located(self._check(referee), room=self.placed.room, shoe=self.placed.number)

    def _check(self, referee: Referee) -> Iterator[Problem]:
        shoe = self.placed.shoe
        rules = referee.rules(shoe.rules_hash)
        yield from check_shoe(rules, self.placed, len(self.dealt))
        mixes = {draw.place: draw.mix for draw in self.draws}
        good = yield from deal_again(rules, shoe, self.dealt, mixes)
        given = [each.contribution for each in self.sittings if each.contribution]
        if sorted(given) != sorted(shoe.contributions):
            yield Problem("wrong_seeds", "The contributions are not those that the players made.")
        yield from self._check_slips()
        yield from located(self._check_draws(referee))

        sittings = {each.player_id: each for each in self.sittings}
        for player, own in groupby(self.wagers, attrgetter("public_id")):
            wagers = [each.wager for each in own]
            sitting = sittings.pop(wagers[0].player_id, Sitting(0, shoe.id))
            found = self._check_chain(referee, good, player, wagers, sitting)
            yield from located(found, player=player)
        if any(each.coups or each.last_receipt for each in sittings.values()):
            yield Problem("broken_chain", "A player has a chain of receipts, but no wager.")

    def _check_chain(
        self,
        referee: Referee,
        good: dict[int, Coup],
        player: str,
        wagers: list[WagerRow],
        sitting: Sitting,
    ) -> Iterator[Problem]:
        pair, rules = self.placed.shoe.pair, referee.rules(self.placed.shoe.rules_hash)
        rows = {each.coup_id: each.coup for each in self.dealt}
        first, *links = (*(each.previous_receipt for each in wagers), sitting.last_receipt)
        if first is not None:
            yield Problem("broken_chain", "The chain of receipts has lost its start.")
        if sitting.coups != len(wagers):
            yield Problem("wrong_count", f"There are {len(wagers)} wagers, not {sitting.coups}.")
        for wager, named in zip(wagers, links, strict=True):
            if coup := good.get(wager.coup_id):
                yield from located(check_payout(rules, coup, wager), coup=wager.coup_id)
            record = Record(pair.commitment, pair.client_seed, rows[wager.coup_id], wager)
            yield from located(referee.check_receipt(player, record, named), coup=wager.coup_id)

    def _check_draws(self, referee: Referee) -> Iterator[Problem]:
        shoe, dealt = self.placed.shoe, {each.coup.place: each for each in self.dealt}
        on_coup = defaultdict(list)
        for each in self.wagers:
            on_coup[each.wager.coup_id].append(each)
        for closed in (*(draw.closed_list for draw in self.draws), *self.undrawn):
            yield from check_closed_list(referee, shoe, closed)
        for draw in self.draws:
            if draw.place in dealt:
                _, coup_id, coup = dealt[draw.place]
                found = check_draw(referee, shoe, draw, coup, on_coup[coup_id])
                yield from located(found, coup=coup_id)
            else:
                yield Problem("wrong_draw", f"The draw for place {draw.place} has no coup.")
        yield from check_waiting(self.placed, self.undrawn, self.held, self.seals)

    def _check_slips(self) -> Iterator[Problem]:
        shoe, places = self.placed.shoe, {each.coup_id: each.coup.place for each in self.dealt}
        slips = {(each.player_id, each.place): each[3:] for each in self.slips if each.bets}
        for _, player, wager in self.wagers:
            stakes = {spot_id: bet["stake_cents"] for spot_id, bet in wager.bets.items()}
            if slips.pop((wager.player_id, places[wager.coup_id]), None) != (
                wager.revision,
                stakes,
            ):
                detail = "The wager is not the player's last slip."
                yield Problem("wrong_slip", detail, player, coup=wager.coup_id)
        for seat in self.held:
            if seat.bets and slips.pop((seat.player_id, seat.place), None) != seat[3:]:
                yield Problem("wrong_slip", "The bets on a seat are not its player's last slip.")
        for _, place in slips:
            # A restore ends a shoe and hands back the bets on the coup that it never dealt.
            if not (shoe.pair.retired_by and place == shoe.place):
                yield Problem(
                    "wrong_slip", f"A slip for place {place} is neither settled nor held."
                )


def shoe_cases(tx: Transaction) -> Iterator[ShoeCase]:
    """One shoe is the most that is held at once."""
    coups = Runs(by_shoe.coups(tx), "shoe_id")
    wagers = Runs(by_shoe.wagers(tx), "shoe_id")
    sittings = Runs(by_shoe.sittings(tx), "shoe_id")
    slips = Runs(by_shoe.last_slips(tx), "shoe_id")
    held = Runs(by_shoe.held_bets(tx), "shoe_id")
    draws = Runs(by_shoe.draws(tx), "closed_list.shoe_id")
    undrawn = Runs(by_shoe.undrawn_lists(tx), "shoe_id")
    seals = Runs(by_shoe.seals(tx), "shoe_id")
    for placed in by_shoe.shoes(tx):
        own = placed.shoe.id
        yield ShoeCase(
            placed,
            list(coups.of(own)),
            list(wagers.of(own)),
            list(sittings.of(own)),
            list(slips.of(own)),
            list(held.of(own)),
            list(draws.of(own)),
            list(undrawn.of(own)),
            list(seals.of(own)),
        )
