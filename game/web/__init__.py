"""All that knows Flask: the factory, the views, the forms and the session cookie."""

from game.web.factory import create_app

__all__ = ["create_app"]
