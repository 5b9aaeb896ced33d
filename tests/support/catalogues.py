from babel.messages.pofile import read_po

from game.i18n import FOLDER


def po_file(code, folder=FOLDER):
    return folder / code / "LC_MESSAGES" / "messages.po"


def messages(code, folder=FOLDER):
    with po_file(code, folder).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    """Return a message's singular and plurals."""
    return [text] if isinstance(text, str) else text
