from collections import Counter

from appliance.games.catalogue import make_setup
from appliance.games.engine.chance import PIPS, Chance, draw
from tests.appliance.games.playing import weights


def test_a_throw_weighs_as_much_as_its_faces_together():
    chance = Chance("roll", "red", ({"red": 1, "blue": 2},) * 2)
    assert weights(chance) == {
        "roll red red": 1,
        "roll red blue": 2,
        "roll blue red": 2,
        "roll blue blue": 4,
    }


def test_two_dice_fall_independently():
    chance = Chance("roll", "red", (dict.fromkeys(PIPS, 1),) * 2)
    seen = Counter(draw(b"secret", chance, count) for count in range(7200))
    assert len(seen) == 36
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 66.6


def test_a_face_may_be_drawn_under_another_name():
    die = make_setup("dice", players=["red", "blue"], rules={"faces": "colours / 1-12"}).die
    assert die.picture("blue 3") == "die plain-blue 3/12"
