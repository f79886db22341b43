import random
from dataclasses import replace

from appliance.games.catalogue import GAMES, make_setup
from appliance.match.draft import Draft, Seating
from appliance.match.lineup import Lineup
from appliance.people import FACES, Person
from appliance.settings.settings import Settings

TOM, ANN = Person("t", "fox", "Tom"), Person("a", "owl", "Ann")


def test_whoever_was_dealt_a_colour_makes_way_but_not_who_chose_it():
    for chose, seats in ((False, ["green", "red"]), (True, ["red", "green"])):
        seating = Seating(("red", "green"), 2, {})
        if chose:
            seating.take_seat("red")
        seating.bring(TOM)
        seating.bring(ANN, ["red"])
        assert [player.seat for player in seating.players] == seats


def test_a_guest_stays_a_guest_when_a_face_with_another_colour_follows():
    seating = Seating(("red", "green"), 2, {})
    seating.take_seat("green")
    seating.bring(TOM, ["red"])
    assert [(p.seat, p.person) for p in seating.players] == [("green", None), ("red", TOM)]


def test_whatever_is_tapped_a_complete_draft_can_be_played():
    rng, people, played = random.Random(1), [Person(face, face) for face in FACES], 0
    for game in GAMES.values():
        draft = Draft(game, None, Settings(flat=rng.random() < 0.5))
        seating = draft.seating
        for _ in range(400):
            seat, person = rng.choice(seating.seats), rng.choice(people[:8])
            player, step = seating.at(seat), rng.randrange(8)
            if step < 2:
                seating.take_seat(seat)
            elif step < 4 and not seating.playing_as(person):
                seating.bring(person, rng.sample(list(game.seats), rng.randrange(3)))
            elif step == 4 and draft.mode == "referee":
                seating.add_computer("gentle")
            elif step == 5 and player:
                seating.become(player, person)
                seating.move(player, rng.choice(seating.seats))
            elif step == 6 and player:
                seating.leave(player)
            elif step == 7 and draft.boxes:
                draft.use_box(rng.choice(draft.boxes))
                draft.use_mode(rng.choice(list(game.modes)))
            if draft.is_complete:
                lineup, played = draft.lineup(), played + 1
                setup = lineup.setup
                assert setup == make_setup(
                    game.id, draft.mode, setup.players, setup.first, setup.rules, setup.board
                )
                assert len(set(lineup.people.values())) == len(lineup.people)
                assert Lineup.decode(lineup.encode()) == replace(lineup, people={})
    assert played > 800
