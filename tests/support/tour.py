"""Walks through the site's pages in their many states. Each stop is a name, and a player who is there."""

from tests.support.lesson import Lesson
from tests.support.player import Player
from tests.support.programs import solution
from tests.support.samples import RIGHT, SWAPPED

EXERCISES = ("number", "bulls", "goal")


def _opening(player, *paths, under=""):
    for path in paths:
        player.open(under + path)
        yield path, player


def reading(site):
    yield from _opening(
        Player(site),
        *(
            "/",
            "/how-to-play",
            "/privacy",
            "/coach",
            "/coach/strategies",
            "/coach/games/0123-1045-2354",
            "/learn",
            "/learn/own-computer",
            "/goal",
            "/classroom",
            "/join",
        ),
        *("/join/again", "/rooms/new", "/bulls/new", "/number/new", "/challenge/new", "/stats", "/nowhere"),
        *(f"/learn/sheets/{exercise}" for exercise in EXERCISES),
    )


def playing(site):
    player = Player(site)
    for kind, settings, guesses in (
        ("bulls", {"secret": "0582"}, ["1234", "1235", "5012", "0582"]),
        ("number", {"secret": "31", "points": "y", "limit": "y"}, ["50", "60", "60", "31"]),
    ):
        player.start(kind, **settings)
        yield f"{kind} begun", player
        player.guess(*guesses[:-1], "x")
        yield f"{kind} refused", player
        for step in range(3):
            player.send(f"/{kind}/hint")
            yield f"{kind} hint {step}", player
        yield from _opening(player, f"/{kind}/give-up", f"/{kind}")
        player.guess(guesses[-1])
        yield f"{kind} won", player
        yield from _opening(player, f"/{kind}/review", f"/{kind}/reverse")
    for answer in ({"answer": "high"}, {"answer": "low", "guess": "70"}):
        player.send("/number/reverse/answer", **answer)
    yield "clues in conflict", player
    player.open("/bulls/reverse")
    player.send("/bulls/reverse/answer", bulls=1, cows=2)
    yield "a clue given", player
    yield from _opening(player, "/daily")
    player.guess("1234")
    player.give_up()
    yield "daily given up", player
    yield from _opening(player, "/stats", "/challenge/new")
    link = player.send("/challenge/new", secret="1234").hook("challenge")
    yield "challenge made", player
    offer = player.open(link)
    yield "challenge offered", player
    player.send(offer.path)
    player.guess("1234")
    yield "challenge won", player


def learning(site):
    player = Player(site)
    player.open("/goal", query_string={"script": "g()()\ng()('al')"})
    yield "goal results", player
    for level in range(1, 9):
        yield from _opening(player, path := f"/goal/levels/{level}")
        player.send(path, **{"guess": "goooal"} if level in (3, 4) else {"script": "g()('al')"})
        yield f"level {level} answered", player
    yield from _opening(player, "/goal/levels")


def _both_sides(state, lesson, pupil):
    lesson.host_page()
    yield f"host, {state}", lesson.host
    lesson.screen()
    yield f"screen, {state}", lesson.host
    lesson.board_of(pupil)
    yield f"pupil, {state}", pupil


def teaching(site):
    lesson = Lesson(site, secret="1234")
    ana, ben = lesson.join("7A"), lesson.join("7B")
    yield from _both_sides("waiting", lesson, ana)
    lesson.press("start")
    for pupil, guesses in ((ana, ["0123", "1234"]), (ben, ["5678", "5679", "5670", "8765"])):
        lesson.board_of(pupil)
        pupil.guess(*guesses)
    yield from _both_sides("racing", lesson, ben)
    lesson.press("pause")
    yield from _both_sides("paused", lesson, ben)
    lesson.host.open(lesson.player_path("7B"))
    yield "a player", lesson.host
    lesson.press("end")
    yield from _both_sides("ended", lesson, ana)
    yield from _opening(ana, "/seat", "/review", under=lesson.path)
    yield from _opening(lesson.host, "/link", "/delete", "/next", "/screen/1/review/1", under=lesson.path)
    lesson.next_round(style="together", secret="1234")
    lesson.press("start")
    lesson.board_of(ana)
    ana.guess("0123")
    lesson.press("splits")
    yield from _both_sides("voting", lesson, ben)
    lesson.press("play", guess="1234")
    yield from _both_sides("found together", lesson, ben)


def duelling(site):
    ana, ben = Player(site), Player(site)
    yield from _opening(ana, "/duels/new")
    path = ana.send("/duels/new", secret="0582").path
    yield "duel offered", ana
    invitation = ben.open(ana.page.hook("invite"))
    yield "duel invitation", ben
    ben.send(invitation.path, secret="7391")
    ana.open(path)
    ana.guess("7391")
    yield "duel waiting", ana
    yield from _opening(ana, "/", "/stats/move")
    ben.open(ana.page.hook("move"))
    yield "statistics arriving", ben
    ben.open(path)
    yield "duel, last turn", ben
    ben.guess("1234")
    yield "duel lost", ben
    yield from _opening(ben, "/their-review", under=path)


def writing(site):
    player = Player(site)
    yield from _opening(player, "/teach")
    for exercise in EXERCISES:
        yield from _opening(player, path := f"/lab/{exercise}")
        player.send(path, code=player.page.value("code"), do="check")
        yield f"{exercise} starter checked", player
    player.open("/lab/guesser")
    for action in ("check", "run"):
        player.send("/lab/guesser", code=solution("guesser-plain"), do=action)
        yield f"guesser {action}", player
    player.open("/lab/number")
    for name, action, code in (("error", "run", "oops"), ("prompt", "run", RIGHT), ("pass", "check", RIGHT)):
        player.send("/lab/number", code=code, do=action)
        yield f"lab {name}", player
    player.send("/lab/number", code="def f(n):\n    n == 1\n    if n < 1: n = 1 / n\nf(0)", do="run")
    yield "lab warning", player
    yield from _opening(player, "/lab/number/steps?at=4")
    lesson = Lesson(site, style="write", exercise="number")
    ana, _ = lesson.join("7A"), lesson.join("7B")
    lesson.press("start")
    lesson.board_of(ana)
    ana.send(f"{lesson.path}/lab", code=SWAPPED, do="hand-in")
    yield from _both_sides("writing", lesson, ana)
    lesson.host.open(lesson.host_page().soup.select_one("a[href*='/programs/']")["href"])
    yield "a program", lesson.host
    lesson.press("end")
    yield from _both_sides("written", lesson, ana)
    yield from _opening(lesson.host, "/slips", under=lesson.path)


def listing_a_class(site):
    lesson = Lesson(site)
    yield from _opening(lesson.host, "/class-list", under=lesson.path)
    for state, names in (("refused", "7A\n7A"), ("sent", "7A\n7B")):
        lesson.host.send(f"{lesson.path}/class-list", names=names)
        yield f"class list {state}", lesson.host
    yield from _opening(lesson.host, "/cards", under=lesson.path)
    yield from _opening(Player(site), f"/join?code={lesson.code}")


def coming_back(site):
    ana, ben = Player(site), Player(site)
    ana.open("/challenge/new")
    ben.send(ben.open(ana.send("/challenge/new", secret="1234").hook("challenge")).path)
    ben.open(ben.guess("1234").soup.select_one("a[href$='/send']")["href"])
    yield "challenge passed on", ben
    ana.open(ben.page.hook("challenge"))
    yield "challenge sent back", ana
    form = ana.open("/duels/new")
    ana.send(ana.send("/duels/new").path + "/cancel")
    yield "duel cancelled", ana
    path = ana.send("/duels/new", form, name="7B").path
    ben.send(ben.open(path).path)
    ben.give_up()
    ben.send(f"{path}/again")
    yield from _opening(ana, "/", path)
    ana.send(f"{path}/again", answer="n")
    yield "rematch declined", ana
    lesson = Lesson(site)
    old_page = lesson.join("7A", ana).open(f"{lesson.path}/seat")
    ana.send("/join", ana.open("/join"), code=lesson.code, name="7B", leave="y")
    ana.send(f"{lesson.path}/leave", old_page)
    yield "another seat's page", ana


def keeping_and_marking(site):
    lesson = Lesson(site, style="write", exercise="number")
    ana, lab = lesson.join("7A"), f"{lesson.path}/lab"
    lesson.press("start")
    old_tab = lesson.board_of(ana)
    ana.send(lab, ana.open(lesson.path), code=SWAPPED, do="hand-in")
    marking = lesson.host.open(lesson.host_page().soup.select_one("a[href*='/programs/']")["href"]).path
    lesson.host.send(marking, comment="7", verdict="pass")
    ana.send(lab, old_tab, code="7", do="save")
    yield "a conflict", ana
    ana.send(lab, code=SWAPPED + "7", do="hand-in")
    ana.send(lab, code=RIGHT, do="save")
    yield "an earlier version counts", ana
    yield from _opening(ana, "/versions", under=lab)
    lesson.press("end")
    lesson.press("rounds/1/keep-open")
    lesson.next_round(style="race")
    for name, path in (
        ("marking", marking),
        ("a pupil's versions", f"{marking}/versions"),
        ("lessons", "/teach"),
    ):
        lesson.host.open(path)
        yield name, lesson.host
    ana.open(ana.open(f"{lesson.path}/seat").soup.select_one("a[href*='round=1']")["href"])
    yield "late work", ana


RELEASED = (reading, playing, learning, teaching, duelling, writing)
EVERYTHING = (*RELEASED, listing_a_class, coming_back, keeping_and_marking)
