"""The tuned espeak-ng voices, and the words that are respelled for them."""

import pytest

from hardware import speech

TUNED = ["nl", "fr", "de"]


@pytest.mark.parametrize("language", TUNED)
def test_the_tuned_voice_is_the_one_that_speaks(language, monkeypatch, tmp_path):
    tuned = speech.espeak("Rot, vier", language)
    monkeypatch.setattr(speech, "VOICES", tmp_path)
    assert speech.espeak("Rot, vier", language) != tuned


@pytest.mark.parametrize(("language", "as_said"), [("nl", "Mekwien"), ("fr", "Mac Couine")])
def test_mcqueen_is_not_spelled_out(language, as_said):
    assert speech.espeak("McQueen, 6!", language) == speech.espeak(f"{as_said}, 6!", language)


def test_only_whole_words_are_respelled():
    assert speech.respelled("Cruz, Cruzita", "de") == "Kruhs, Cruzita"
