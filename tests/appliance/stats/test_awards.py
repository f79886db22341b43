import random
from collections import Counter

import pytest

from appliance.games.catalogue import GAMES
from appliance.games.engine.feats import GOOD_SPORT, NO_LONGER_GIVEN
from appliance.match.match import Match
from appliance.stats.awards import awards, stickers
from tests.support.rig import lineup
from ui.art.pictures import named


def after(game, *actions):
    return Match(game, b"", [(action, True) for action in actions])


def told(match):
    return [award.text(match.lineup.name(award.player)) for award in awards(match)]


def scores(match, picture):
    feat = next(feat for feat in match.lineup.setup.game.feats if feat.picture == picture)
    return feat.score([event for step in match.steps for event in step.state.events])


def test_the_winner_of_everything_gets_only_one_award():
    game = lineup("ludo", "red green", first="red", names={"red": "Ada"})
    misses = [
        f"roll {face}"
        for face in ["1", "2", "2", "3", "3", "4", "4", "5", "5", "1", "1", "2", "2", "3"]
    ]
    match = after(game, "roll 6", "roll 1", "roll 2", "roll 6", *misses)
    assert awards(match) == ()
    match.push("win red", True)
    assert told(match) == ["Ada rolled 2 sixes.", "Green got the same roll twice in a row."]


def test_even_a_game_that_is_over_at_once_leaves_nobody_out():
    match = after(lineup("junior", "red green black"), "join yellow", "leave black", "win red")
    assert told(match) == [f"{name} is great to play with." for name in ("Red", "Green", "Yellow")]


def test_a_comeback_is_a_gap_that_was_closed():
    game = lineup("ludo", "red green", "referee", "red", pawns=1, head_start=True)
    red = ["roll 6", "move 1 7", "roll 5", "move 7 12"]
    green = ["roll 6", "move 1 7", "roll 6", "move 7 13"]
    assert scores(after(game, *red, *green[:2]), "award rocket") == {}
    assert scores(after(game, *red, *green), "award rocket") == {"green": 11}
    assert scores(after(game, *red, "pawns red 30", *green), "award rocket") == {}


def test_a_races_feats():
    actions = ["roll 2", "pit stall", "roll 3", "pit go", "roll 1", "pit stall"]
    match = after(lineup("piston", "storm cruz"), *actions)
    assert scores(match, "cone") == {"cruz": 1}


TABLES = [
    (game.id, mode) for game in GAMES.values() for mode, about in game.modes.items() if about.seated
]


@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_in_any_real_game_each_player_has_a_different_award(game, mode):
    rng, given = random.Random(1), Counter()
    most = 4 if mode == "referee" else GAMES[game].most_players
    for count in (2, 3, most, most):
        seats = (GAMES[game].usual_seats if count <= 4 else list(GAMES[game].seats))[:count]
        match = Match(lineup(game, " ".join(seats), mode), b"")
        while not match.state.over and (mode == "referee" or len(match.steps) < 25 * count):
            match.push(rng.choice(match.state.legal()), True)
        if not match.state.over:
            match.push(f"win {seats[0]}", True)
        feats = [award.feat for award in awards(match)]
        assert [award.player for award in awards(match)] == list(seats)
        # Few feats are known without a referee, and none is given that a child is not glad of.
        earned = [feat for feat in feats if feat != GOOD_SPORT]
        assert len(set(earned)) == len(earned) >= min(count, 3 if game == "five" else 4)
        assert not {feat.picture for feat in feats} & set(NO_LONGER_GIVEN)
        assert not any("{" in line for line in told(match))
        given.update(feats)
    assert len(given) >= 4


def test_every_sticker_has_a_picture_and_a_title():
    assert all(feat.title and named.sticker(name).body for name, feat in stickers().items())
