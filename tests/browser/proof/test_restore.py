"""A restore as the browser meets it: in the watch, on the Fairness page and in the verifier."""

import shutil
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from puntobanco.house.restore import backups
from tests.support.clock import Clock
from tests.support.evidence import restored
from tests.support.pages.browser import DESKTOP, accessibility_violations
from tests.support.pages.shoe_seat import ShoeSeat
from tests.support.pages.table_page import TablePage
from tests.support.pages.watch_page import WatchReport
from tests.support.server import run_async, serving

RESTORED = "The operator restored a backup"


class Operator:
    """Serves at one address throughout, as a browser keeps its journal by address."""

    def __init__(self, folder):
        self._database_url, self._file = f"sqlite:///{folder / 'house.db'}", folder / "backup.db"
        self._folder, self._snapshot = folder, folder.with_name("snapshot")
        self.clock, self._port = Clock(), 0
        self.clock.now = datetime.now(UTC)

    @contextmanager
    def serving(self):
        with serving(self._database_url, clock=self.clock, port=self._port) as url:
            self._port = int(url.rpartition(":")[2])
            yield url

    def back_up(self):
        backups.back_up(self._database_url, self._file, self.clock)

    def restore(self):
        run_async(backups.restore(self._database_url, self._file, self.clock))

    def take_snapshot(self):
        """Of the whole disk, mark and all."""
        shutil.copytree(self._folder, self._snapshot)
        self._taken_at = self.clock.now

    def roll_back(self):
        shutil.rmtree(self._folder)
        shutil.copytree(self._snapshot, self._folder)
        self.clock.now = self._taken_at  # or a shared table would deal before anyone came

    def reveal(self, cli):
        assert cli("admin", "reveal", "--database", self._database_url).status == 0


@pytest.fixture
def operator(tmp_path):
    return Operator(tmp_path / "data")


def test_the_verifier_reports_a_restore(desktop, url, tmp_path):
    text = restored.play_across_a_restore(tmp_path).text()
    desktop.goto(f"{url}/verify")
    desktop.get_by_text("A whole history", exact=True).click()
    file = {"name": "evidence.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    desktop.locator("input[type=file]").set_input_files(file)
    expect(desktop.locator(".verdict:visible")).to_contain_text(RESTORED)


def test_the_watch_reports_a_restore_to_solo_players(
    operator, watch, new_device, cli, expected_errors
):
    expected_errors += ["401", "409"]
    with operator.serving() as url:
        table = TablePage(watch.page, url)
        table.enter().play()
        operator.back_up()
        with table.api() as player:
            for _ in range(2):  # into the next pair, and on to one that the backup never had
                table.open().wait_for("betting").play()
                player.rotate("elsewhere")
        table.open().wait_for("betting").play()
        newcomer = TablePage(new_device(**DESKTOP).new_page(), url).enter()
    operator.restore()

    with operator.serving():
        table.bet("banker", 5)
        table.deal()  # from the page that stayed open
        expect(watch.headline).to_have_text(RESTORED)
        assert watch.codes() == {"restored"}
        assert accessibility_violations(table.page) == []
        status, report = watch.audit(cli)
        assert (status, report["problems"], report["verified"], report["undone"]) == (3, [], 1, 2)
        table.press("#watch-accept")
        table.keys("Escape")
        table.deal()
        table.expect_coups(2)
        expect(watch.shield).to_contain_text("1 verified 1 unchecked")

        table.page.goto(f"{url}/fairness")
        outcome = table.page.locator("[data-pair='1'] .pair-outcome")
        expect(outcome).to_have_text("Retired by a restore · 1 coup verified · 1 coup undone")
        expect(table.page.locator("#restores .pair-card")).to_have_count(1)

        newcomer.open().press("text=Start again as a new guest")
        newcomer.press("#enter")
        expect(WatchReport(newcomer.page).headline).to_have_text(RESTORED)


def test_the_watch_reports_a_restore_at_shared_tables(operator, new_device, cli, expected_errors):
    expected_errors += ["404"]
    page = new_device(**DESKTOP, reduced_motion="reduce").new_page()
    with operator.serving() as url:
        seat = ShoeSeat(page, url, operator.clock)
        seat.contribute()
        seat.play({"banker": 500})
        seat.bet({"tie": 100})
        operator.back_up()
        seat.deal()
        seat.look()
        seat.bet({"player": 200})
        seat.move_to_a_new_table()
        seat.contribute()
        seat.play({"banker": 500})
    operator.restore()

    with operator.serving(), seat.player:
        seat.visit()
        expect(seat.report.headline).to_have_text(RESTORED)
        expect(seat.card()).to_contain_text(
            "Retired by a restore · 1 coup verified · 1 coup undone"
        )
        assert seat.report.codes() == {"restored"}
        expect(seat.report.notes).to_contain_text("lost at least 2 coups")
        status, report = seat.report.audit(cli)
        assert (status, report["problems"], report["verified"], report["undone"]) == (3, [], 1, 1)


def test_a_browser_tells_a_house_that_its_disk_was_rolled_back(
    operator, watch, cli, expected_errors
):
    expected_errors += ["409"]
    with operator.serving() as url:
        table = TablePage(watch.page, url).enter()
        table.play()
        operator.take_snapshot()
        table.play()
    operator.roll_back()

    with operator.serving():
        table.bet("banker", 5)
        table.deal()  # from the page that stayed open
        expect(watch.headline).to_have_text(RESTORED)
        assert watch.codes() == {"restored"}
        status, report = watch.audit(cli)
        assert (status, report["problems"], report["unrevealed"]) == (3, [], 2)
        table.press("#watch-accept")
        expect(watch.headline).to_have_text("2 coups still unchecked")
        expect(watch.notes).to_contain_text("2 coups unrevealed")

        operator.reveal(cli)
        table.page.goto(f"{url}/fairness")
        outcome = table.page.locator("[data-pair='1'] .pair-outcome")
        expect(outcome).to_have_text("Retired by a restore · 1 coup verified · 1 coup undone")
        assert watch.codes() == set()


def test_a_rolled_back_shoe_is_noticed_and_stays_unrevealed(operator, new_device, cli):
    page = new_device(**DESKTOP, reduced_motion="reduce").new_page()
    with operator.serving() as url:
        seat = ShoeSeat(page, url, operator.clock)
        seat.contribute()
        seat.play({"banker": 500})
        operator.take_snapshot()
        seat.play({"banker": 500})
    operator.roll_back()

    with operator.serving(), seat.player:
        seat.visit()
        expect(seat.report.headline).to_have_text(RESTORED)
        expect(seat.card()).to_contain_text("Retired by a restore · not revealed yet")
        assert seat.report.codes() == {"restored"}
        status, report = seat.report.audit(cli)
        assert (status, report["problems"], report["unrevealed"]) == (3, [], 2)


def test_a_rewind_without_the_houses_signature_is_an_alarm(
    operator, watch, monkeypatch, expected_errors
):
    expected_errors += ["404"]
    with operator.serving() as url:
        table = TablePage(watch.page, url).enter()
        operator.back_up()
        table.play()
    operator.restore()
    monkeypatch.setattr(
        "puntobanco.house.restore.notices.restore_message",
        lambda restore: restore._asdict() | {"type": "something else"},
    )
    with operator.serving():
        table.open()
        expect(watch.headline).to_have_text("The house has failed a check")
        assert watch.codes() >= {"bad_signature", "dropped_coup"}
        assert "restored" not in watch.codes()
