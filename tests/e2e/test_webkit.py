"""The page in WebKit, the engine of every browser on an iPhone."""

import pytest

from support.other_browsers import draw_reload_and_share, webkit

# Pyodide calls C functions in another way when it sees this.
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)


@pytest.mark.parametrize("user_agent", [None, IPHONE], ids=["desktop", "iPhone"])
def test_a_draw_survives_a_reload_and_a_player_draws_from_the_link(site_url, tmp_path, user_agent):
    draw_reload_and_share(lambda: webkit(tmp_path, user_agent), site_url)
