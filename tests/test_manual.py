"""The manual names things as the screen does."""

from pathlib import Path

import pytest

from appliance.games.catalogue import GAMES

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("game", ["ludo", "junior", "piston"])
def test_each_house_rule_is_listed_with_its_label(game):
    rows = [row.replace(" *", "") for row in (DOCS / "rules.md").read_text("utf-8").splitlines()]
    for rule in GAMES[game].house_rules:
        assert any(row.startswith(f"| `{rule.name}` | {rule.label} |") for row in rows), rule.name
