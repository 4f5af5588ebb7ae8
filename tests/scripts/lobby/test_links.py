def test_only_a_link_to_this_device_is_said_to_work_only_here(node):
    here = ["localhost:8000", "cards.localhost", "127.0.0.1", "127.8.0.2", "[::1]:80", "0.0.0.0"]
    elsewhere = ["192.168.1.20:8000", "localhost.example.org", "127.example.org", "[fd00::1]"]
    warned = node.evaluate(
        """async (hosts) => {
            const { worksOnlyHere } = await import("/static/js/lobby/links.js");
            return hosts.filter((host) => worksOnlyHere(`http://${host}/invite/x`));
        }""",
        here + elsewhere,
    )
    assert warned == here
