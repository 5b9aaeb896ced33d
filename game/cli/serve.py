"""Serves the site, and tells a teacher how her class can reach it."""

import io
import os
import sys
import webbrowser

import click

from game.classroom import addresses
from game.cli.play import show_secret_option


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8000, or the next that is free.")
@click.option("--lan", is_flag=True, help="Let a class join from other devices on this network.")
@click.option(
    "--workers", type=click.IntRange(1, 64), help="Server processes. By default 1, or 2 with --lan."
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@show_secret_option
def serve(port: int | None, lan: bool, workers: int | None, no_browser: bool, show_secret: bool) -> None:
    """Serve the site. This is what runs when no command is given."""
    # Imported here so that the other commands start without Flask.
    from game.lab.preparation import Preparation
    from game.storage import Store
    from game.web import settings
    from game.web.server import launch

    config = {name: True for name, asked in (("SHOW_SECRET", show_secret), ("LAN", lan)) if asked}
    listen_on = launch.EVERY_INTERFACE if lan else launch.LOOPBACK
    workers = workers or (launch.workers_for_a_class() if lan else 1)
    try:
        site = settings.read_settings(config)
        settings.require_writable(site["DATA_DIR"])
        port = launch.choose_port(listen_on, port)
    except settings.BadSetting as error:
        raise click.ClickException(str(error)) from error
    if settings.warn_of_open_hosting(site):
        config["WARNED"] = True  # Or each of the server's processes would say it again.

    def announce() -> None:
        address = f"http://127.0.0.1:{port}/"
        click.echo(f"Bulls and Cows is at {address}")
        if lan:
            address += "rooms/new"
            click.echo(f"Make a room at {address}")
            announce_to_class(port)
            if site["LAB"]:
                Preparation().start()  # So that the sandbox is built before the class needs it.
        click.echo("Press Ctrl-C to stop.")
        if not no_browser and _has_a_screen():
            webbrowser.open(address)

    launch.run(config, listen_on, port, workers, announce)
    Store(site["DATA_DIR"], site["DATABASE_URL"]).checkpoint()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser over the top of the address."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def announce_to_class(port: int) -> None:
    interfaces = addresses.network_interfaces()
    if not interfaces:
        click.echo("\nThis computer is on no network. Connect it to the class's Wi-Fi: no restart is needed.")
        return
    links = [f"http://{interface.address}:{port}/join" for interface in interfaces]
    click.echo(f"\nPupils join at {links[0]}")
    for link, interface in zip(links[1:], interfaces[1:], strict=True):
        click.echo(f"Also at {link} ({interface.name})")
    click.echo(_qr_code(links[0]))
    click.echo("If phones cannot connect:")
    for advice in addresses.WHAT_TO_TRY:
        click.echo(f"  - {advice}")


def _qr_code(link: str) -> str:
    import segno

    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    # Its blocks are the light squares, so a light terminal would show it in negative.
    return "\n".join(click.style(line, "bright_white", "black") for line in drawing.getvalue().splitlines())
