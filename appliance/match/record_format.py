"""A game as JSON: its set-up and its actions."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from appliance.base.errors import PitboardError
from appliance.base.textfile import read_text
from appliance.base.user_input import folded, meant, read_fields, shown, tidy, truth, whole_number
from appliance.games.catalogue import GAMES, decode_board, make_setup
from appliance.games.engine.board import Board
from appliance.games.engine.game import IllegalAction, Setup, State

FORMAT = 3
LARGEST_FILE = 4 * 1024 * 1024
_MOST_LISTED = 64
_FIELDS = {
    "format": object,
    "game": str,
    "mode": str,
    "players": list,
    "first": str,
    "helped": dict,
    "rules": dict,
    "board": dict,
    "actions": list,
}
_RULE_NAMES = {rule.name for game in GAMES.values() for rule in game.house_rules}


class Record(NamedTuple):
    """A whole game, which replays with no random generator."""

    setup: Setup
    actions: tuple[str, ...]


def encode_setup(setup: Setup) -> dict[str, Any]:
    """With the board and every rule's value, so that no later default can change the game."""
    rules = {
        name: str(value) if isinstance(value, Fraction) else value
        for name, value in setup.rules.items()
    }
    return {
        "format": FORMAT,
        "game": setup.game.id,
        "mode": setup.mode,
        "players": list(setup.players),
        **({"first": setup.first} if setup.first else {}),
        **({"helped": dict(setup.helped)} if setup.helped else {}),
        "rules": rules,
        **({"board": setup.board.encode()} if setup.board else {}),
    }


def decode_setup(given: Mapping[str, Any]) -> Setup:
    data = _fields(given)
    if "format" not in data:
        raise PitboardError(f'"format" is missing; add "format": {FORMAT}')
    format = whole_number(data["format"])
    if format is None or not 1 <= format <= FORMAT:
        raise PitboardError(
            f"has format {shown(data['format'])}; this version reads formats 1 to {FORMAT}"
        )
    game = _required(data, "game")
    setup = make_setup(
        game,
        _required(data, "mode"),
        data.get("players") or (),
        data.get("first"),
        data.get("rules"),
        _board(game, data.get("board")),
        data.get("helped"),
    )
    if _ignores_three_tries(data) and not setup.game.modes[setup.mode].robots:
        return replace(setup, rules={**setup.rules, "three_tries": False})
    return setup


def implied_after(action: str, setup: Mapping[str, Any]) -> tuple[str, ...]:
    """The actions that today's rules need after this one, to play an old record as it was played.

    `setup` is as the record has it, in the record's own format.
    """
    needed = action == "mode companion" and _ignores_three_tries(_fields(setup))
    return ("rule three_tries off",) if needed else ()


def _ignores_three_tries(data: Mapping[str, Any]) -> bool:
    """In format 1, only the referee gave three tries."""
    rules = {folded(name): value for name, value in data.get("rules", {}).items()}
    return whole_number(data["format"]) == 1 and bool(truth(rules.get("three_tries")))


def to_json(record: Record, names: Mapping[str, str] | None = None) -> str:
    """One line for each field. `names` are the people behind the colours; replay ignores them."""
    data = encode_setup(record.setup)
    if names:
        data["names"] = dict(names)
    data["actions"] = record.actions
    lines = (f'  "{key}": {json.dumps(value)}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def read_record(path: Path) -> Record:
    """The record in the file. Whether its actions are legal shows in `replay`."""
    text = read_text(path, LARGEST_FILE)
    try:
        data = _fields(_parse(text))
        setup, given = decode_setup(data), _actions(_required(data, "actions"))
        return Record(setup, tuple(a for each in given for a in (each, *implied_after(each, data))))
    except PitboardError as error:
        raise PitboardError(f"{path}: {error}") from error


def possible_actions(state: State) -> str:
    """Five dice have thousands, so a long list is cut short."""
    legal = state.legal()
    if len(legal) <= _MOST_LISTED:
        return ", ".join(legal)
    return f"{legal[0]}, {legal[1]}, ... {legal[-1]} ({len(legal):,} in all)"


def replay(record: Record) -> Iterator[State]:
    """The start, and then the position after each action."""
    state = record.setup.start()
    yield state
    for number, action in enumerate(record.actions, 1):
        try:
            state = state.apply(action)
        except IllegalAction as error:
            possible = possible_actions(state) or "nothing"
            raise IllegalAction(
                f"action {number} ({shown(action)}): {error} Possible there: {possible}"
            ) from error
        yield state


def _parse(text: str) -> object:
    if not text.strip():
        raise PitboardError("is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise PitboardError(f"is not valid JSON: {error}") from error
    except (RecursionError, ValueError) as error:
        raise PitboardError("is nested too deeply or holds a huge number") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = {}
    for key, value in pairs:
        if key in data:
            raise PitboardError(f"{shown(key)} is given twice")
        data[key] = value
    return data


def _fields(given: object) -> dict[str, Any]:
    """The known fields, each of its type. A null counts as absent."""
    if not isinstance(given, Mapping):
        raise PitboardError("is not a record: that is one JSON object, in { }")
    fields = read_fields(given, _FIELDS)
    for key in fields.twice:
        raise PitboardError(f"{shown(key)} is given twice")
    absent = [field for field in _FIELDS if field not in (*fields.values, *fields.unfit)]
    # Other fields may stay, unless one seems meant for a field that is absent.
    for key in (tidy(key) for key in given if folded(key) in fields.unknown):
        if key in _RULE_NAMES:
            raise PitboardError(f'the house rule {key} belongs inside "rules"')
        if close := meant(key, absent, likeness=0.75):
            raise PitboardError(f'has the unknown field {shown(key)}; did you mean "{close[0]}"?')
    for key, (value, wanted) in fields.unfit.items():
        if value is not None:
            raise PitboardError(f'"{key}" must be {wanted}, not {shown(value)}')
    return fields.values


def _required(data: Mapping[str, Any], field: str) -> Any:
    if field not in data:
        raise PitboardError(f'"{field}" is missing')
    return data[field]


def _board(game: str, data: dict[str, object] | None) -> Board | None:
    if data is None:
        return None
    try:
        return decode_board(data if "game" in map(tidy, data) else {"game": game, **data})
    except PitboardError as error:
        raise PitboardError(f"board: {error}") from error


def _actions(given: list[object]) -> tuple[str, ...]:
    actions = []
    for number, action in enumerate(given, 1):
        if not isinstance(action, str):
            raise PitboardError(
                f'action {number} must be text such as "roll 4", not {shown(action)}'
            )
        actions.append(tidy(action))
    return tuple(actions)
