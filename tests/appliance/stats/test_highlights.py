from appliance.match.match import Match
from appliance.stats.review import review, tallies
from tests.support.rig import lineup


def reviewed(game, *actions):
    return review(Match(game, b"", [(action, True) for action in actions]))


def test_rolls_count_for_who_made_them_also_after_joining():
    game = reviewed(
        lineup("junior", "red green"), "roll blue", "join black", "turn black", "roll red"
    )
    counts = {player: tally.counts for player, tally in tallies(game).items()}
    assert (counts["red"]["blue"], counts["black"]["red"]) == (1, 1)
    assert sum(counts["green"].values()) == 0
