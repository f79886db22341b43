"""Can a stranger tell, with all text blanked, who must do what and who taps next?

    python -m tests.tools.blind_test draw DIR KEY.json [SEED]
    python -m tests.tools.blind_test score KEY.json ANSWERS.json...

The judge gets DIR, with its INSTRUCTIONS.txt, and never the key.
"""

import json
import random
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase
from unittest import mock

from appliance.games.catalogue import GAMES, make_setup
from appliance.games.engine import events as e
from appliance.games.pawns import events as pawns
from appliance.games.piston import events as race
from appliance.match.lineup import EDGES, Lineup
from appliance.match.match import Match
from appliance.people.person import FACES, Person

PICTURES = 20
LONGEST = 160
"""Actions of a companion game that only the table can end."""
CAR_COLOURS = {"mcqueen": "red", "storm": "black", "cruz": "yellow", "swervez": "blue"}

INSTRUCTIONS = """\
Each picture shows a touchscreen that stands, or lies flat, beside a board game. All text and all
digits have been removed. Each picture is from a different game. Players are known by their colour:
yellow, red, black, green, blue, white, orange or purple.

Look at each picture at its full size, and answer three questions.

"who":  Whose move or result does the screen show? A colour, or "nobody" if it shows no player.
"next": Who taps or presses next? A colour, or "anyone" if it shows no player.
"do":   What does it tell the first of those? List all that apply, and each of several alternatives:
    "move N"      go N squares forward, such as "move 4"
    "go COLOUR"   go to a square of that colour, such as "go red"; "go any" for any colour
    "enter"       bring a new piece into play
    "home"        bring a piece to its goal
    "capture"     send another player's piece back
    "choose"      choose on the screen which piece moves, or where to
    "stay"        bad luck: do not move
    "carry on"    good luck: go ahead
    "place"       put the piece on the square that is marked on the screen's board
    "take card"   take a card
    "turn card"   turn a card over
    "press"       press or hold the button that is shaped like a cup
    "compare"     the players are comparing their rolls
    "roll"        roll; nothing has been rolled yet
    "show"        the dice show colours or pictures, and no move is given

Write one JSON object, with an entry for each picture under its name without ".png":

    {"z01": {"who": "white", "do": ["move 3", "take card"], "next": "orange"}}
"""


def any_lineup(game, mode, rng):
    rules = dict(rng.choice(list(game.presets.values())))
    rules = {rule.name: rules[rule.name] for rule in game.rules_in(mode) if rule.name in rules}
    if game.id == "dice":
        faces = rng.choice(["pips", "pips", "1-3", "colours", "orchard"])
        rules = {"dice": rng.choice([1, 1, 2, 2, 3, 4, 5]), "faces": faces}
    if not game.modes[mode].seated:
        return Lineup(make_setup(game.id, mode, (), None, rules))
    seats = list(game.usual_seats if mode == "referee" else game.seats)
    players = rng.sample(seats, rng.randint(2, min(game.most_players, len(seats))))
    bots = {players[-1]: "gentle"} if mode == "referee" and rng.random() < 0.25 else {}
    faces = rng.sample(list(FACES), len(players)) if rng.random() < 0.7 else []
    people = {
        p: Person(face, face) for p, face in zip(players, faces, strict=False) if p not in bots
    }
    setup = make_setup(game.id, mode, tuple(players), None, rules)
    return Lineup(setup, bots=bots, people=people, own_die=rng.random() < 0.1)


def lying_flat(lineup, rng):
    players = lineup.setup.players
    places = sorted(
        rng.sample([*EDGES, *EDGES][: max(4, len(players))], len(players)), key=EDGES.index
    )
    return replace(lineup, edges=dict(zip(players, places, strict=True)))


def any_moment(lineup, rng):
    """A random game, cut off at any point where the screen waits for longer than a second."""
    match, waits = Match(lineup, rng.randbytes(8)), []
    while not match.state.over and (match.state.pieces() or len(match.steps) < LONGEST):
        state = match.state
        if not match.acts_alone or (state.chances() and any(t.takes_time for t in state.events)):
            waits.append(len(match.steps))
        if chances := state.chances():
            # In companion mode the family presses the Cup after some rolls only.
            match.push(match.outcome(rng.choice(chances)), True)
        else:
            match.push(rng.choice(state.choices()), True)
    return [step.action for step in match.steps[: rng.choice(waits)]]


def _told(event, state):
    """From the rules' own events, and not from what the screen was asked to draw."""
    companion, junior = state.mode == "companion", state.setup.game.id == "junior"
    match event:
        case e.Rolled(opening=True):
            return ["compare"]
        case e.Rolled(faces=faces) if state.setup.game.id == "dice":
            return [f"move {sum(map(int, faces))}" if faces[0].isdigit() else "show"]
        case e.Rolled(face=face) if state.setup.game.id == "piston" and companion:
            return ["take card?"] + ([] if face == "6" else [f"move {face}"])
        case pawns.Advised(face=face):
            move = f"go {face.replace('blue', 'any')}" if junior else f"move {face}"
            return ["enter"] * event.enters + [move] * event.moves + ["home?"] * event.near_home
        case pawns.Moved(origin=0):
            return ["enter", "place?"]
        case pawns.Moved():
            move = f"go {event.colour}" if junior else f"move {event.hops}"
            home = event.came_home and not event.counted_back
            return ["home" if home else move, f"{move}?", "place?"]
        case pawns.Captured():
            return ["capture"]
        case pawns.Stuck() | race.PitStop(go=False) | race.PitStop(no_card=True) | race.HadNoCard():
            return ["stay"]
        case race.PitStop() if state.mode == "podium":
            return ["carry on"]
        case race.PitStop():
            return ["turn card", "carry on?"]
        case race.Drove():
            return [f"move {event.hops}", "place?"]
        case race.TookCard():
            return ["take card"]
        case race.Flipped():
            return ["turn card?"]
        case e.Spun(lands=None):
            return [f"move {event.distance}" if event.distance else "stay", "carry on?"]
        case e.Spun():
            return ["place", "carry on?"]
        case e.RollsAgain():
            return ["carry on?", "roll?"]
    return []


def _could_do(state):
    """What any of the moves that are open would do."""
    for move in state.moves.values():
        yield from _told(move, state)
        yield from ["capture"] * bool(state.victim(move)) + ["go any"] * (state.roll == "blue")


def truth(state):
    """An action that ends in a question mark may be named, and need not be."""
    kinds = {chance.kind for chance in state.chances()} | {c.split()[0] for c in state.choices()}
    asked = {"move": "choose", "take": "take card", "flip": "turn card", "spin": "press"}
    do = [action for event in state.events for action in _told(event, state)]
    if not state.players:
        return {"who": "nobody", "next": "anyone", "do": [*do, "press?"] if do else ["press"]}
    do += [asked[kind] for kind in kinds & set(asked)]
    do += [f"{action.rstrip('?')}?" for action in _could_do(state)] if "move" in kinds else []
    do += ["press?" if "roll" in kinds else "press"] * ("pit" in kinds)
    who = state.events[0].player if state.events else state.turn
    do = do or ["roll"]
    following = next((c.player for c in state.chances() if c.kind == "spin"), state.turn)
    return {"who": _colour(who), "next": _colour(following), "do": sorted(set(do))}


def _colour(player):
    return CAR_COLOURS.get(player, player)


def draw(folder, key_file, seed="1"):
    from tests.support.glass import Glass
    from ui.touch.widgets.sheet import Sheet

    folder, rng, key, text = Path(folder), random.Random(seed), {}, Sheet.text
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "INSTRUCTIONS.txt").write_text(INSTRUCTIONS)
    modes = [(game, mode) for game in GAMES.values() for mode in game.modes]
    with (
        mock.patch.object(Sheet, "text", lambda on, _text, *how, **so: text(on, "", *how, **so)),
        tempfile.TemporaryDirectory() as data_dir,
        closing(Glass(Path(data_dir), pace=1)) as glass,
    ):
        for letter, (game, mode) in zip(ascii_lowercase, modes, strict=False):
            for number in range(1, PICTURES + 1):
                lineup = any_lineup(game, mode, rng)
                lineup = lying_flat(lineup, rng) if rng.random() < 0.5 else lineup
                glass.seat(lineup, *any_moment(lineup, rng))
                glass.advance(0.3)
                glass.advance(0.6)
                name = f"{letter}{number:02}"
                glass.picture().save(folder / f"{name}.png")
                key[name] = {"set": f"{game.id} {mode}", **truth(glass.state)}
    Path(key_file).write_text(json.dumps(key, indent=1))


def is_right(expected, answer):
    needed = {action for action in expected["do"] if not action.endswith("?")}
    allowed = {action.rstrip("?") for action in expected["do"]}
    people = all(answer.get(question) == expected[question] for question in ("who", "next"))
    return people and needed <= set(answer.get("do", ())) <= allowed


def score(key_file, *answer_files):
    """A picture with no answer is wrong."""
    key, answers, right = json.loads(Path(key_file).read_text()), {}, {}
    for file in answer_files:
        answers |= json.loads(Path(file).read_text())
    for name, expected in key.items():
        verdict = is_right(expected, answers.get(name, {}))
        right.setdefault(expected["set"], []).append(verdict)
        if not verdict:
            print(f"{name}: expected {expected}, answered {answers.get(name)}")
    for name, verdicts in right.items():
        print(f"{name}: {sum(verdicts)} of {len(verdicts)}")


if __name__ == "__main__":
    {"draw": draw, "score": score}[sys.argv[1]](*sys.argv[2:])
