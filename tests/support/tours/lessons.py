"""Each game's lesson, tapped along."""

from appliance.games.catalogue import GAMES, make_setup


def teach(glass, game, mode=None, **rules):
    glass.screen.teach(make_setup(game, mode, GAMES[game].usual_seats[:2], rules=rules))
    glass.settle()


def follow(glass):
    """Does as the finger shows. Yields each cue that has words, once it waits or has been read."""
    told = None
    for _ in range(2000):
        if glass.page_name != "LessonPage":
            return
        snapshot = glass.snapshot
        ready = not glass.screen.remote.locked
        if snapshot.cue.text and snapshot.cue != told and (ready or not snapshot.offers):
            told = snapshot.cue
            yield told
        if ready and snapshot.offers:
            (offer,) = snapshot.offers
            if offer.kind in ("pit", "spin"):
                glass.work_cup(0.7 if offer.kind == "spin" else 0.1)
                glass.table.stop_spin()
            else:
                glass.advance(1)
                glass.tap(glass.page.target_of(offer).centre)
        else:
            due = glass.loop.next_due()
            glass.advance(max(0.0, due - glass.clock.time) if due else 0.1)
    raise AssertionError("the lesson never ends")


def stops(glass):
    glass.tap("junior")
    yield "lesson-offered"
    glass.tap("rules")
    yield "lesson-on-the-rules-page"
    for game in GAMES.values():
        for mode in game.modes if game.lesson else ():
            if game.modes[mode].seated:
                teach(glass, game.id, mode)
                for number, _cue in enumerate(follow(glass), 1):
                    yield f"lesson-{game.id}-{mode}-{number}"
