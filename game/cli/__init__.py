"""The command line: one module a command."""

import click

from game.cli.play import goal, play


@click.group(commands=[play, goal], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bulls-and-cows")
def main() -> None:
    """Play, teach and learn three classic first programs."""
