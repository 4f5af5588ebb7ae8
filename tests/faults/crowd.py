"""Players who come, play on one device or two at once, and give their place to another."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

from tests.faults.device import Device
from tests.faults.diary import Diary
from tests.faults.line import Line

_STEPS_OF_A_VISIT = 30, 300
_MOST_LIMITS_MET = 5


class Crowd:
    def __init__(self, traffic, seed):
        self.diaries = []
        self.going_home = threading.Event()
        self._traffic, self._seed = traffic, seed

    def fill_place(self, number, rooms):
        """Until it is time to go home."""
        random = Random(f"{self._seed} place {number}")
        while not self.going_home.is_set():
            diary = self._admit(Random(random.random()))
            devices = [Random(random.random()) for _ in range(1 + number % 2)]
            with ThreadPoolExecutor() as threads:
                visits = [threads.submit(self._visit, diary, rooms, each) for each in devices]
            for visit in visits:
                visit.result()

    def finish(self):
        """Learn whether a try that got no answer was run after all, and reveal every seed used."""
        random = Random(self._seed)
        for diary in self.diaries:
            with closing(Line(self._traffic, random, diary.token)) as line:
                device = Device(self._traffic, line, random, diary)
                for doubt in diary.in_doubt():
                    device.ask(doubt.kind, doubt.request)
                device.rotate()

    def _admit(self, random):
        with closing(Line(self._traffic, random)) as line:
            diary = Diary(line.need("POST", "/players", {"adult": True}))
            line.token = diary.token
            device = Device(self._traffic, line, random, diary)
            device.rotate()
            device.top_up()
            if random.random() < 0.5:
                device.set_limit()
        self.diaries.append(diary)
        return diary

    def _visit(self, diary, rooms, random):
        # The line draws from a source of its own, so that a fault doesn't change what is played.
        with closing(Line(self._traffic, Random(random.random()), diary.token)) as line:
            device = Device(self._traffic, line, random, diary, rooms)
            for _ in range(random.randint(*_STEPS_OF_A_VISIT)):
                if self.going_home.is_set() or device.limits_met > _MOST_LIMITS_MET:
                    break
                device.step()
            device.leave()
