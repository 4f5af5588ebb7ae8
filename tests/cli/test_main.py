from importlib.metadata import version


def test_version(cli):
    assert cli("--version") == (0, f"puntobanco {version('puntobanco')}\n", "")


def test_no_command_lists_them(cli):
    outcome = cli()
    assert outcome.status == 0
    assert all(command in outcome.out for command in ("serve", "verify", "odds"))


def test_an_unknown_command_is_one_line(cli):
    outcome = cli("od")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
