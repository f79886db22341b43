"""The real programs. Pico and MBROLA are not in Debian's main, so they may be absent."""

import pytest

from hardware.speech import clips, quick_voices
from hardware.speech.programs import Programs
from hardware.speech.sentences import Sentence, sentences

LANGUAGES = ["en", "nl", "fr", "de"]
ESPEAK = quick_voices.QUICK_VOICES[-1]


@pytest.fixture(
    params=[(v, language) for language in LANGUAGES for v in quick_voices.voices_for(language)],
    ids=lambda param: f"{param[0].name}-{param[1]}",
)
def speak(request):
    voice, language = request.param
    if not voice.is_installed():
        pytest.skip(f"{voice.name} is not installed")
    return lambda text, speed=1: voice.render(*sentences(text, language, speed), Programs(20))


def test_a_sentence_has_a_true_header_and_follows_the_speed(speak):
    usual, fast = speak("Zoë, 6, 5, 4"), speak("Zoë, 6, 5, 4", 1.25)
    assert clips.is_whole(usual)
    assert 0.7 < clips.seconds(fast) < 0.92 * clips.seconds(usual) < 3


def test_markup_and_options_in_a_name_are_text(speak):
    assert speak("[[h@loU]] <break time='9s'/> a\x01450Sb") == speak(
        "h@loU break time='9s'/ a 450Sb"
    )
    assert clips.seconds(speak("--version")) > 0.3


@pytest.mark.parametrize("language", ["nl", "fr", "de"])
def test_espeak_speaks_with_the_tuned_voice(language, monkeypatch, tmp_path):
    tuned = ESPEAK.render(Sentence("Rot, vier", language), Programs(20))
    monkeypatch.setattr(quick_voices, "ESPEAK_VOICES", tmp_path)
    assert ESPEAK.render(Sentence("Rot, vier", language), Programs(20)) != tuned


def test_espeak_is_the_last_resort_in_every_language(only_espeak):
    assert all(len(quick_voices.voices_for(language)) == 2 for language in LANGUAGES)
    assert all(quick_voices.installed_for(language) == [ESPEAK] for language in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "language", "parts"),
    [
        ("Cruz, Cruzita! Ben ist dran.", "de", ["Kruhs, Cruzita!", "Benn ist dran."]),
        ("Noah\u00a0! C’est à toi. …", "fr", ["Noa !", "C'est à toi."]),
        ("Die Lautstärke ist 7. 56.", "de", ["Die Lautstärke ist 7", "56"]),
        ("Zoé rolls\n2.5", "en", ["Zo-ee rolls 2.5"]),
    ],
)
def test_a_line_is_split_into_sentences_and_whole_words_are_respelled(text, language, parts):
    assert [sentence.text for sentence in sentences(text, language)] == parts


def test_silence_is_cut_from_the_ends_and_shortened_within():
    word, silence = b"\0\x20" * 1600, bytes(2 * 16000)
    wav = clips.from_samples(silence + word + silence + word + silence, 16000)
    assert clips.seconds(clips.trimmed(wav)) == pytest.approx(0.2 + 0.1 + 0.08)
