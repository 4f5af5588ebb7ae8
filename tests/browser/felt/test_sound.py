from playwright.sync_api import expect

from tests.support.pages.table_page import BANKER_NATURAL, TIE, TablePage, stack_shoes

NAMES = ["chip", "slide", "turn", "win", "settle", "refuse"]

# Notes what the page asks of Web Audio, which still does the work.
LISTEN = """
window.heard = { contexts: 0, lengths: [], connected: 0 };
window.AudioContext = class extends AudioContext {
    constructor() { super(); heard.contexts++; window.audio = this; }
};
const { start, stop } = AudioScheduledSourceNode.prototype;
OscillatorNode.prototype.start = function (at) { start.call(this, (this.startsAt = at)); };
OscillatorNode.prototype.stop = function (at) {
    heard.lengths.push(at - this.startsAt);
    stop.call(this, at);
};
const { connect, disconnect } = AudioNode.prototype;
GainNode.prototype.connect = function (to) { heard.connected++; return connect.call(this, to); };
GainNode.prototype.disconnect = function () { heard.connected--; disconnect.call(this); };
"""

RENDER = """async (name) => {
    // A module keeps its first context, so each sound is played by a copy of its own.
    const { playSound } = await import(`/static/js/felt/sound.js?${name}`);
    (await import("/static/js/felt/settings.js")).settings.sound = true;
    const rate = 48000;
    const context = new OfflineAudioContext(1, 2 * rate, rate);
    Object.defineProperty(context, "state", { value: "running" });
    window.AudioContext = function () { return context; };
    playSound(name);
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    return {
        peak_db: 20 * Math.log10(samples.reduce((a, b) => Math.max(a, b))),
        seconds: samples.findLastIndex((sample) => sample > 0.001) / rate,
    };
}"""


def listen(page, url, **settings):
    page.add_init_script(LISTEN)
    return TablePage(page, url).enter(**settings)


def start_audio(table):
    """Place a chip and take it back, as sounds are dropped while a slow device is starting."""
    table.bet("banker", 5)
    table.page.wait_for_function("() => window.audio?.state === 'running'")
    table.press("#clear")


def test_sound_is_off_at_first_and_once_on_stays_on(page, url):
    table = listen(page, url)
    switch = page.locator("#sound")
    expect(switch).to_have_attribute("aria-pressed", "false")
    table.play()
    assert page.evaluate("heard.contexts") == 0

    page.keyboard.press("m")
    page.reload()
    expect(switch).to_have_attribute("aria-pressed", "true")
    table.bet("player", 5, 5)
    page.wait_for_function("() => heard.contexts > 0")
    assert page.evaluate("heard.contexts") == 1


def test_turning_sound_off_silences_the_next_chip_and_leaves_no_node_behind(desktop, url):
    table = listen(desktop, url, sound=True)
    start_audio(table)
    table.bet("banker", 5)
    table.press("#sound")
    tones = desktop.evaluate("heard.lengths.length")
    table.bet("banker", 5)
    desktop.wait_for_function("() => heard.connected === 0")
    assert desktop.evaluate("heard.lengths.length") == tones > 0


def test_only_a_net_gain_chimes(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL, BANKER_NATURAL, BANKER_NATURAL, TIE)
    table = listen(desktop, url, sound=True)
    start_audio(table)

    def chimes(*spots):
        for spot in spots:
            table.bet(spot, 5)
        expect(table.net).to_be_hidden()
        desktop.evaluate("heard.lengths = []")
        table.deal()
        expect(table.net).to_be_visible()
        desktop.wait_for_function("() => heard.lengths.length > 0")
        return max(desktop.evaluate("heard.lengths")) > 0.5

    assert chimes("banker"), "a gain"
    assert not chimes("player"), "a loss"
    assert not chimes("banker", "tie"), "a winning bet in a net loss"
    assert not chimes("banker"), "a push"


def test_every_sound_is_audible_quiet_and_short(desktop, url):
    TablePage(desktop, url).enter()
    for name in NAMES:
        sound = desktop.evaluate(RENDER, name)
        assert -32 < sound["peak_db"] < -12, name
        assert 0.03 < sound["seconds"] < 1, name


def test_a_browser_without_audio_plays_on(desktop, url, monkeypatch):
    stack_shoes(monkeypatch, BANKER_NATURAL)
    desktop.add_init_script("delete window.AudioContext")
    table = TablePage(desktop, url).enter(sound=True)
    table.play()
    expect(table.balance).to_have_text("$1,004.75")
