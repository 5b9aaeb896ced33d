"""The entry for a checkout: `flask run`, `gunicorn app:app` or `python app.py`."""

import sys

from game.web import create_app

__all__ = ["app", "create_app"]

if __name__ == "__main__":
    from game.cli import main

    main(["serve", *sys.argv[1:]])

app = create_app()
