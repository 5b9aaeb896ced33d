"""Which tests wait for the second tier. A test can also say so itself, with `@pytest.mark.slow`.

Each entry is the start of a test's id, after `tests/`.
"""

import zlib

SECOND_TIER = (
    "browser/",
    "checker/exercises/test_guesser.py::test_the_command_gives_the_first_strategys_total",
    "checker/test_runaways.py::test_a_loop_inside_python_itself_is_stopped_by_the_clock",
    "checker/test_runaways.py::test_a_one_line_loop_is_stopped_though_python_3_11_counts_no_lines_in_it",
    "checker/test_runaways.py::test_an_endless_function_leaves_the_others_marked",
    "cli/test_check.py::test_a_terminal_offers_the_sandbox_for_a_folder",
    "cli/test_main.py::test_only_the_commands_limit_numpys_threads",
    "cli/test_serve.py::test_a_stop_leaves_every_room_in_the_one_file",
    "coach/bulls/test_counting.py::test_at_ten_digits_the_groups_of_a_guess_add_up",
    "coach/solver/test_results.py::test_entropy_from_0012_under_anywhere",
    "coach/solver/test_results.py::test_the_comparison_has_every_strategy_and_none_beats_the_optimum",
    "coach/test_book.py::test_a_fresh_search_makes_the_books_moves",
    "coach/test_book.py::test_a_fresh_search_writes_the_mastermind_book",
    "goal/test_levels_properties.py::test_any_text_gets_a_reason",
    "released/test_surface.py::test_nothing_has_gone",
    "web/server/test_front.py::test_a_guess_is_answered_beside_200_stalled_forms",
    "web/test_forms_properties.py",
    "web/test_languages.py::test_every_word_on_every_page_is_marked",
    "web/test_random_actions.py",
    "web/test_session.py::test_two_thousand_guesses_with_every_slot_full",
    "web/views/rooms/test_real_servers.py::test_two_servers_share_a_crowded_lesson",
    "web/views/rooms/test_real_servers.py::test_a_killed_server_loses_no_answered_guess",
    "web/views/test_coaching.py::test_the_adversary_stays_true_once_rows_are_hidden",
    "web/views/test_daily.py::test_one_puzzle_a_date_across_a_clock_change",
)

# These stay in the first tier although the list above covers them.
MAIN_JOURNEYS = (
    "browser/test_play.py::test_bulls_and_cows_can_be_won_and_played_again",
    "browser/test_play.py::test_the_number_can_be_found_by_halving",
    "browser/test_play.py::test_buttons_build_a_goal_chain",
    "browser/test_play.py::test_reloading_and_going_back_play_nothing_twice",
    "browser/test_play.py::test_a_first_visit_is_under_50_kb",
    "browser/test_lab.py::test_a_beginner_makes_mistakes_and_then_passes",
    "browser/test_lab.py::test_a_reload_straight_after_typing_loses_nothing",
    "browser/test_lesson.py::test_without_javascript_a_link_refreshes",
)

# Long tables of cases. The first tier takes about a quarter of each, always the same ones.
SAMPLED = (
    "checker/exercises/test_bulls.py::test_each_mistake_fails_for_its_own_reason",
    "checker/exercises/test_number.py::test_each_mistake_fails_for_its_own_reason",
    "checker/test_made_programs.py::test_the_first_failure_names_the_planted_fault",
    "checker/test_programs.py::test_a_program_gets_the_expected_verdict_for_the_right_reason",
    "checker/test_runaways.py::test_a_runaway_gets_its_cause_and_line",
    "checker/test_runaways.py::test_a_syntax_error_gets_its_cause_and_line",
    "checker/test_solutions.py::test_a_correct_solution_passes_whatever_its_style",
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
    if test_id.startswith(SAMPLED):
        return zlib.crc32(test_id.encode()) % 4 != 0
    return test_id.startswith(SECOND_TIER) and not test_id.startswith(MAIN_JOURNEYS)
