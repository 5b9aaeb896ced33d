"""Which tests wait for the second tier. A test can also say so itself, with `@pytest.mark.slow`.

Each entry is the start of a test's id, after `tests/`.
"""

SECOND_TIER = ("browser/",)

# These stay in the first tier although the list above covers them.
MAIN_JOURNEYS = (
    "browser/test_play.py::test_bulls_and_cows_can_be_won_and_played_again",
    "browser/test_play.py::test_the_number_can_be_found_by_halving",
    "browser/test_play.py::test_buttons_build_a_goal_chain",
    "browser/test_play.py::test_reloading_and_going_back_play_nothing_twice",
    "browser/test_play.py::test_a_first_visit_is_under_50_kb",
    "browser/test_duels.py::test_two_friends_draw_and_play_again_with_the_other_first",
    "browser/test_lab.py::test_a_beginner_makes_mistakes_and_then_passes",
    "browser/test_lab.py::test_a_round_of_writing",
    "browser/test_lesson.py::test_a_race_and_then_a_round_together",
)

# Tests of rooms, the lab and duels run on both databases. Only these do so in the first tier.
ON_POSTGRESQL = (
    "web/views/rooms/test_storage.py",
    "web/views/rooms/test_saved_database.py",
)


def is_slow(test_id):
    test_id = test_id.removeprefix("tests/")
    if "postgresql" in test_id.partition("[")[2] and not test_id.startswith(ON_POSTGRESQL):
        return True
    return test_id.startswith(SECOND_TIER) and not test_id.startswith(MAIN_JOURNEYS)
