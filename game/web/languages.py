"""Each reader's language: their own choice, else their browser's, else English."""

from datetime import timedelta
from functools import lru_cache
from urllib.parse import quote, urlsplit

from babel import Locale, UnknownLocaleError, numbers
from flask import (
    Blueprint,
    Response,
    abort,
    after_this_request,
    current_app,
    redirect,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from game import i18n
from game.web.forms import Form
from game.web.forms.fields import ChoiceField, HiddenField

# It is apart from the session, so that a slow page cannot undo a switch, nor a switch a guess.
COOKIE = "bulls_language"

blueprint = Blueprint("languages", __name__)


class LanguageForm(Form):
    lang = ChoiceField("", i18n.LANGUAGES)
    back = HiddenField()


def use_readers_language() -> None:
    tags: dict[str, str] = {}  # The reader's favourite for each language, such as es-MX for es.
    for tag, quality in request.accept_languages:
        if quality:
            tags.setdefault(tag.lower().partition("-")[0], tag)
    wanted = (request.cookies.get(COOKIE, ""), *tags)
    i18n.language.set(next((code for code in wanted if code in i18n.LANGUAGES), i18n.ENGLISH))
    i18n.separators.set(
        {code: _separators(tags.get(code)) or usual for code, usual in i18n.SEPARATORS.items()}
    )


@lru_cache(maxsize=64)
def _separators(tag: str | None) -> tuple[str, str] | None:
    try:
        locale = tag and Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        return None
    return (numbers.get_group_symbol(locale), numbers.get_decimal_symbol(locale)) if locale else None


@blueprint.teardown_app_request
def forget_language(_: BaseException | None) -> None:
    i18n.language.set(i18n.ENGLISH)
    i18n.separators.set(i18n.SEPARATORS)


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    # An error page starts no session, so it has no token to send.
    form = LanguageForm(meta={"csrf": bool(session)})
    if not form.validate_on_submit():
        abort(400)
    switch_to(form.lang.data)
    return redirect(_on_this_site(form.back.data or request.referrer or ""), 303)


def switch_to(code: str) -> None:
    i18n.language.set(code)

    @after_this_request
    def remember(response: Response) -> Response:
        response.set_cookie(COOKIE, code, timedelta(days=365), secure=request.is_secure, samesite="Lax")
        return response


def this_page() -> str:
    """Return an address that shows this page again. The answer to a form may have none."""
    if request.method == "GET":
        query = request.query_string.decode("latin-1")
        return _on_this_site(quote(request.script_root + request.path) + (query and f"?{query}"))
    has_page = current_app.url_map.bind("").test(request.path, "GET")
    return _on_this_site(request.base_url if has_page else request.referrer or "")


def _on_this_site(address: str) -> str:
    path = address if address.startswith("/") else address.removeprefix(request.host_url[:-1])
    is_local = path.startswith("/") and path.isprintable() and path[1:2] not in ("/", "\\")
    return path if is_local and not urlsplit(path).netloc else url_for("pages.home")
