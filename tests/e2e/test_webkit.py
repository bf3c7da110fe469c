"""The page in WebKit, the engine of every browser on an iPhone."""

from other_browsers import draw_reload_and_share, webkit


def test_a_draw_survives_a_reload_and_a_player_draws_from_the_link(site_url, tmp_path):
    draw_reload_and_share(lambda: webkit(tmp_path), site_url)
