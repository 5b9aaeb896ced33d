"""The classroom's pages."""

from game.web.views.rooms import (
    class_list,
    controls,
    entrance,
    host,
    players,
    problems,
    programs,
    school,
    screen,
    seat,
    visits,
)

blueprints = [
    module.blueprint
    for module in (
        visits,
        problems,
        school,
        entrance,
        seat,
        host,
        controls,
        class_list,
        players,
        programs,
        screen,
    )
]
