"""`python -m game` is the same as `bulls-and-cows`."""

from game.cli import main

if __name__ == "__main__":
    main(prog_name="bulls-and-cows")
