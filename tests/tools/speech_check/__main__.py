"""Has Whisper transcribe what Pitboard says. Not for CI: docs/testing.md says how to run it."""

import argparse
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from appliance.base.i18n import LANGUAGES
from hardware.speech import quick_voices
from hardware.speech.piper import PiperVoices, running_piper
from hardware.speech.programs import Programs
from tests.tools.speech_check.recording import from_the_mixer, spoken
from tests.tools.speech_check.sample import sample
from tests.tools.speech_check.scoring import Ear, errors, heard_the_roll, sounds, words


def from_the_voice(language, options):
    programs = Programs(120)
    with ExitStack() as stack:
        if options.piper:
            voice = PiperVoices("", {}, options.piper).find(language)
            piper = stack.enter_context(running_piper(voice, 1, programs))

            def render(sentence):
                return piper(sentence.text)
        else:
            voice = quick_voices.installed_for(language)[-1 if options.espeak else 0]
            render = partial(voice.render, programs=programs)
        lines = sample(language, options.seed)
        return [(line, spoken(line.text, language, render)) for line in lines]


def score(ear, language, recordings):
    wrong = unlike = total = 0
    rolls = []
    for line, wav in recordings:
        transcript = ear.hear(wav, language)
        said = words(line.text, language)
        slips = errors(said, words(transcript, language))
        wrong, total = wrong + slips, total + len(said)
        unlike += errors(sounds(line.text, language), sounds(transcript, language))
        if line.roll:
            rolls.append(heard_the_roll(line, transcript, language))
        if slips:
            print(f"  said:  {line.text}\n  heard: {transcript}", flush=True)
    print(
        f"{language}: {wrong / total:.1%} word errors in {total} words,"
        f" {unlike / total:.1%} by sound;"
        f" player and roll right in {sum(rolls)} of {len(rolls)}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a Whisper model in CTranslate2's format")
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES))
    parser.add_argument("--seed", type=int, default=1, help="chooses the sample")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--mixer", action="store_true", help="record a real game, with its sounds")
    source.add_argument("--espeak", action="store_true", help="use the voice of last resort")
    source.add_argument("--piper", type=Path, help="the folder that `pitboard voices` filled")
    options = parser.parse_args()
    ear = Ear(options.model)
    for language in options.languages:
        if options.mixer:
            score(ear, language, from_the_mixer(language, options.seed))
        else:
            score(ear, language, from_the_voice(language, options))


main()
