"""The site."""

import os
import sys
import webbrowser

import click

from game.cli.play import show_secret_option


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8000, or the next that is free.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@show_secret_option
def serve(port: int | None, no_browser: bool, show_secret: bool) -> None:
    """Serve the site. This is what runs when no command is given."""
    # Imported here so that the other commands start without Flask.
    from game.web import server, settings

    config = {"SHOW_SECRET": True} if show_secret else {}
    try:
        settings.require_writable(settings.read_settings(config)["DATA_DIR"])
        port = server.choose_port(server.LOOPBACK, port)
    except settings.BadSetting as error:
        raise click.ClickException(str(error)) from error

    def announce() -> None:
        address = f"http://127.0.0.1:{port}/"
        click.echo(f"Bulls and Cows is at {address}\nPress Ctrl-C to stop.")
        if not no_browser and _has_a_screen():
            webbrowser.open(address)

    server.run(config, server.LOOPBACK, port, announce)


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser over the top of the address."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
