"""The page in Firefox."""

from support.other_browsers import draw_reload_and_share, firefox


def test_a_draw_survives_a_reload_and_a_player_draws_from_the_link(site_url, tmp_path):
    draw_reload_and_share(lambda: firefox(tmp_path), site_url)
