"""The classroom's pages."""

from game.web.views.rooms import class_list, controls, entrance, host, overview, programs, seat, visits

blueprints = [
    module.blueprint for module in (visits, entrance, seat, host, controls, class_list, programs, overview)
]
