"""A house rule, and reading its value as people type it."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from msgspec import Struct

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.base.user_input import folded, one_of, shown, truth, whole_number

RuleValue = bool | int | Fraction | str
Rules = Mapping[str, RuleValue]

# No exponents: `1e999999999` would take Fraction minutes.
_ODDS = re.compile(r"([0-9]{1,9}/0*[1-9][0-9]{0,8}|[0-9]{0,9}\.?[0-9]{1,20})(%?)")
_FINEST_ODDS = 10**9


class HouseRule(Struct, frozen=True):
    """Something about a game that a family may choose."""

    name: str
    label: str
    default: RuleValue = False
    options: tuple[RuleValue, ...] = (False, True)
    """The values that a screen cycles through."""
    modes: tuple[str, ...] = ()
    """The modes in which it has an effect. By default, all that have players."""
    parse: Callable[[object], RuleValue] | None = None
    """Reads a value that need not be among the options, or refuses it."""
    changeable: bool = False
    """It can change in the middle of a game, with the correction `rule NAME VALUE`."""

    def after(self, value: RuleValue) -> list[RuleValue]:
        """The other options, from the next one on."""
        start = self.options.index(value) + 1 if value in self.options else 0
        return [other for other in (*self.options[start:], *self.options[:start]) if other != value]

    def shown(self, value: RuleValue) -> bool | str:
        """As a switch shows it."""
        if isinstance(value, bool):
            return value
        return f"{float(value):.0%}" if isinstance(value, Fraction) else _(str(value))

    def said(self, value: RuleValue) -> str:
        """The rule with that value, as a sentence."""
        if isinstance(value, bool):
            return (_("{rule}.") if value else _("No longer: {rule}.")).format(rule=_(self.label))
        return _("{rule}: {value}.").format(rule=_(self.label), value=self.shown(value))

    def read(self, given: object) -> RuleValue:
        """The rule's value from a typed value, or from text as people write it."""
        if self.parse:
            return self.parse(given)
        if isinstance(self.default, str):
            return one_of(given, list(map(str, self.options)), self.name)
        value: RuleValue | None
        if isinstance(self.default, bool):
            value, wanted = truth(given), _("on or off")
        elif isinstance(self.default, Fraction):
            value, wanted = _odds(given), _("above 0 and at most 1, such as 0.5 or 2/3")
        else:
            number = whole_number(given)
            value = number if number in self.options else None
            wanted = _("a whole number from 1 to {most}").format(most=self.options[-1])
        if value is None:
            raise PitboardError(
                _("the house rule {name} must be {wanted}, not {value}").format(
                    name=self.name, wanted=wanted, value=shown(given)
                )
            )
        return value


def _odds(given: object) -> Fraction | None:
    if isinstance(given, str):
        match = _ODDS.fullmatch(re.sub(r"\s*([/%])\s*", r"\1", given.strip()).replace(",", "."))
        given = match and Fraction(match[1]) / (100 if match[2] else 1)
    if isinstance(given, bool) or not isinstance(given, int | float | Fraction):
        return None
    return (Fraction(given).limit_denominator(_FINEST_ODDS) or None) if 0 < given <= 1 else None


def read_rules(known: Iterable[HouseRule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """Every known rule: the given values, and defaults for the rest."""
    rules = {rule.name: rule for rule in known}
    values: dict[str, RuleValue] = {}
    for spelling, value in given.items():
        name = one_of(folded(spelling), rules, _("house rule"))
        if name in values:
            raise PitboardError(_("the house rule {name} is given twice").format(name=name))
        values[name] = rules[name].read(value)
    return {name: values.get(name, rule.default) for name, rule in rules.items()}
