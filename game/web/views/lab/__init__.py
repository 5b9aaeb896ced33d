"""The lab's pages. `editor` is the page itself, which a room can use too, and `alone` puts it at /lab."""

from game.web.views.lab.alone import blueprint

__all__ = ["blueprint"]
