"""Reading the watch's report, on the table or the Fairness page."""

import json

from playwright.sync_api import expect


class WatchReport:
    def __init__(self, page):
        self.page = page
        self.shield = page.locator("#shield")
        self.headline = page.locator("#watch-headline")
        self.notes = page.locator("#watch-notes")
        self.problems = page.locator("#watch-problems li")

    def problem(self, code):
        return self.page.locator(f"#watch-problems [data-code={code}]").first

    def expect_verified(self, count):
        coups = f"{count} coup{'' if count == 1 else 's'}"
        expect(self.headline).to_have_text(f"{count} of {coups} verified on this device")

    def wait_until_still(self):
        expect(self.page.locator("#watch-report")).to_have_attribute("aria-busy", "false")

    def codes(self):
        self.wait_until_still()
        codes = self.problems.evaluate_all("(all) => all.map((item) => item.dataset.code)")
        return set(codes) - {None}  # the line that says how many more there are

    def download(self, button="#watch-download"):
        with self.page.expect_download() as download:
            self.page.locator(button).click()
        return download.value.path()

    def audit(self, cli, *options):
        """The exit status and report of `puntobanco audit`, given the downloaded evidence."""
        self.wait_until_still()
        outcome = cli("audit", self.download(), "--json", *options)
        assert outcome.out, outcome.err
        return outcome.status, json.loads(outcome.out)


def codes_in(report):
    return {problem["code"] for problem in report["problems"]}
