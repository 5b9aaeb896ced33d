"""What a learner does in the lab, and what is then kept."""

LAB = "/lab/number"


def press(player, action, code, path=LAB, **fields):
    player.open(path)
    return player.send(path, code=code, do=action, **fields)


def draft(player, path=LAB):
    return player.client.get(f"{path}/download").text


def versions(player, path=LAB):
    """Return the texts, newest first, each ending in a newline."""
    listings = player.open(f"{path}/versions").soup.select("[data-draft-version] .listing")
    return ["".join(line.code.text + "\n" for line in listing("li")) for listing in listings]


def count_rows(app, *tables):
    with app.extensions["rooms"].transaction() as connection:
        return [connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() for name in tables]
