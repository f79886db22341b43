"""The catalogues are complete and current, and what is built from them is grammatical."""

import re
from string import Formatter

import font_fredoka_one
import pytest
from fontTools.ttLib import TTFont

from appliance.base.i18n import LANGUAGES, _, current_language, ngettext, use_language
from appliance.games.engine.offers import Controls
from appliance.match.match import Match
from appliance.narration.script import Script
from appliance.table.messages import Snapshot
from tests.support.rig import lineup
from tests.tools import translate
from tests.tools.translate import TRANSLATED, forms, po_file

every_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en")


@pytest.fixture(scope="module")
def texts():
    return translate.extract()


def messages(code):
    return [message for message in translate.read(po_file(code)) if message.id]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def announced(code, game_lineup, *actions):
    use_language(code)
    match = Match(game_lineup, b"secret", [(action, True) for action in actions])
    offers = match.state.offers(Controls.TOUCH)
    snapshot = Snapshot(
        0, 0, "hand", game_lineup, match.state, match.last_roll, offers, True, False
    )
    return " ".join(part.text for part in Script().announcement(snapshot, "full"))


@every_language
def test_every_text_is_translated(code, texts):
    assert translate.untranslated(translate.updated(code, texts)) == []


@every_language
def test_the_files_are_up_to_date(code, texts):
    catalogue, remedy = translate.updated(code, texts), "run python -m tests.tools.translate"
    files = [po_file(code).read_bytes(), po_file(code).with_suffix(".mo").read_bytes()]
    current = files == [translate.as_po(catalogue), translate.as_mo(catalogue)]
    assert current, remedy


@every_language
def test_translations_keep_their_placeholders(code):
    count = ("count", "", None)
    for message in messages(code):
        wanted = placeholders(forms(message.id)[-1])
        *singular, last = map(placeholders, forms(message.string))
        assert last == wanted, message.id
        assert all(found | {count} == wanted | {count} for found in singular), message.id


def test_no_text_hides_in_an_f_string():
    """Babel's extractor misses those before Python 3.12."""
    files = [file for source in translate.SOURCES for file in source.rglob("*.py")]
    hidden = r"""\{(N?_|ngettext|pgettext)\(["']"""
    assert [file for file in files if re.search(hidden, file.read_text("utf-8"))] == []


def test_the_font_has_every_letter(texts):
    with TTFont(font_fredoka_one.font_files["FredokaOne"]) as font:
        letters = set(map(chr, font.getBestCmap()))
    letters.add("\xa0")  # The screen and the kit draw it as a space.
    everything = [
        *LANGUAGES.values(),
        *(form for text in texts for form in forms(text.id)),
        *(form for code in TRANSLATED for text in messages(code) for form in forms(text.string)),
    ]
    assert [text for text in everything if not set(text) <= letters] == []


def test_french_punctuation_cannot_start_a_line():
    french = [form for message in messages("fr") for form in forms(message.string)]
    assert [text for text in french if re.search(r"[^\xa0][!?:;]", text)] == []


def test_no_french_word_would_have_to_elide_before_a_name():
    elides = r"(?i)\b(de|que|le|la|ne) \{(name|rival)\}"
    french = [form for message in messages("fr") for form in forms(message.string)]
    assert [text for text in french if re.search(elides, text)] == []


@pytest.mark.parametrize(
    ("code", "none", "one", "two"),
    [
        ("en", "0 squares", "1 square", "2 squares"),
        ("nl", "0 vakjes", "1 vakje", "2 vakjes"),
        ("fr", "0 case", "1 case", "2 cases"),
        ("de", "0 Felder", "1 Feld", "2 Felder"),
    ],
)
def test_plurals(code, none, one, two):
    use_language(code)
    counted = [ngettext("{count} square", "{count} squares", n).format(count=n) for n in range(3)]
    assert counted == [none, one, two]


@pytest.mark.parametrize(
    ("code", "said"), [("nl", "één vakje"), ("fr", "une case"), ("de", "ein Feld")]
)
def test_a_one_is_spelled_out_so_that_the_voice_gives_it_its_gender(code, said):
    assert said in announced(code, lineup("piston", "cruz storm", first="cruz"), "roll 1")


@pytest.mark.parametrize(
    ("code", "face", "said"),
    [
        ("nl", 3, "Émile pakt het gereedschap."),
        ("nl", 5, "Émile pakt de snelheidsmeter."),
        ("fr", 3, "Émile prend les outils."),
        ("fr", 5, "Émile prend le compteur."),
        ("de", 1, "Émile nimmt die Zündkerze."),
        ("de", 3, "Émile nimmt das Werkzeug."),
        ("de", 5, "Émile nimmt den Tacho."),
    ],
)
def test_a_card_has_its_gender_and_case(code, face, said):
    race = lineup("piston", "cruz storm", "referee", first="cruz", names={"cruz": "Émile"})
    assert said in announced(code, race, f"roll {face}")


@pytest.mark.parametrize(
    ("code", "said"), [("nl", "groene vakje"), ("fr", "case verte"), ("de", "grünen Feld")]
)
def test_a_colour_bends_to_its_noun(code, said):
    assert said in announced(
        code, lineup("junior", "red green", first="red"), "roll red", "roll green"
    )


def test_the_language_can_change_while_running():
    words = []
    for code in ("de", "fr", "en"):
        use_language(code)
        words.append((current_language(), _("Red")))
    assert words == [("de", "Rot"), ("fr", "Rouge"), ("en", "Red")]


class TestTheTool:
    @pytest.fixture
    def run(self, tmp_path):
        source = tmp_path / "source"
        source.mkdir()

        def run(code):
            (source / "page.py").write_text(code)
            status = translate.main([source], tmp_path)
            return status, po_file("de", tmp_path).read_text("utf-8")

        return run

    @pytest.fixture
    def translated(self, run, tmp_path):
        run('_("Go on.")')
        for code in TRANSLATED:
            file = po_file(code, tmp_path)
            file.write_text(file.read_text("utf-8")[:-3] + '"Weiter."\n', "utf-8")
        return po_file("de", tmp_path)

    def test_finds_every_kind_of_mark(self, run):
        _status, po = run(
            """_('a'); N_("b" "c"); ngettext("d", "e", n); pgettext("f", "g"); _(other)"""
        )
        assert re.findall(r'msg(?:id|id_plural|ctxt) "(.+)"', po) == ["a", "bc", "d", "e", "f", "g"]

    def test_keeps_a_translation_when_its_line_moves(self, run, translated):
        before = translated.read_text("utf-8")
        assert run('\n\n_("Go on.")') == (0, before)

    def test_a_changed_text_loses_its_translation(self, run, translated, capsys):
        status, po = run('_("Go on!")')
        assert status == 1
        assert "Weiter" not in po
        assert "de: no translation of 'Go on!'" in capsys.readouterr().err

    def test_a_fuzzy_translation_counts_as_none(self, run, translated):
        fuzzy = translated.read_text("utf-8").replace('msgid "Go', '#, fuzzy\nmsgid "Go')
        translated.write_text(fuzzy, "utf-8")
        assert run('_("Go on.")')[0] == 1
