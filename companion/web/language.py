"""Each phone's language: its own choice, or else its browser's."""

from flask import Flask, current_app, request
from flask_babel import Babel, force_locale, get_translations
from jinja2 import Environment

from companion.web.resources import TRANSLATIONS
from companion.web.templating import LANGUAGES, environment

COOKIE = "companion_language"


def install(app: Flask) -> None:
    Babel(
        app,
        configure_jinja=False,
        default_translation_directories=str(TRANSLATIONS),
        locale_selector=current_language,
    )
    environments = app.extensions["environments"] = {}
    for language in LANGUAGES:
        with app.app_context(), force_locale(language):
            environments[language] = environment(language, get_translations())


def current_language() -> str:
    # By primary tag and in the browser's order, so that "de-AT, en;q=0.8" means German.
    liked = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return next((each for each in (request.cookies.get(COOKIE), *liked) if each and each in LANGUAGES), "en")


def current_environment() -> Environment:
    env: Environment = current_app.extensions["environments"][current_language()]
    return env


def render(template: str, **context: object) -> str:
    return current_environment().get_template(template).render(context)
