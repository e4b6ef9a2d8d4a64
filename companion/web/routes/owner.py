"""What only the owner does: opening the link that the server prints, saving a backup, and stopping."""

from pathlib import Path

from flask import Blueprint, current_app, jsonify, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.games.refusals import Forbidden, Malformed, Missing, Unsaved
from companion.store.backup import back_up, dated
from companion.store.errors import CannotProceed
from companion.web.incoming.forms import Confirmation, NoFields, read, wants_json
from companion.web.incoming.identity import OWNER_COOKIE, caller, owner_mark, set_cookie
from companion.web.rendering.replies import go_to
from companion.web.services import Laptop, services

_BACKUP_NAME = "Table companion"

blueprint = Blueprint("owner", __name__)


@blueprint.get("/owner")
def become_owner() -> ResponseReturnValue:
    """The redirect takes the key out of the address bar."""
    if not services().owner_keys.spend(request.args.get("key", "")) and not caller().owner:
        raise Forbidden("wrong_owner_key")
    response = make_response(jsonify(owner=True) if wants_json() else go_to(url_for("home.home")))
    set_cookie(response, OWNER_COOKIE, owner_mark())
    return response


def _laptop() -> Laptop:
    if not caller().owner:
        raise Forbidden("not_the_owner")
    if (laptop := services().laptop) is None:
        raise Missing("no_page")
    return laptop


def _backup_folders() -> tuple[Path, Path]:
    """The second is for a system that guards the Documents folder against unknown programs."""
    return _laptop().backups, Path(current_app.instance_path, "backups")


@blueprint.post("/backup")
def save_backup() -> ResponseReturnValue:
    """It holds secret words, so it stays on the laptop."""
    folders = dict.fromkeys(_backup_folders())
    read(NoFields)
    for folder in folders:
        file = folder / f"{dated(_BACKUP_NAME)}.sqlite"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            back_up(Path(current_app.instance_path), file)
        except (CannotProceed, OSError) as error:
            cause = f"{folder}: {error.strerror}." if isinstance(error, OSError) else str(error)
        else:
            return jsonify(file=str(file)) if wants_json() else go_to(url_for(".latest_backup"))
    raise Unsaved("backup_failed", cause=cause)


@blueprint.get("/backup")
def latest_backup() -> str:
    files = [each for folder in _backup_folders() for each in folder.glob(f"{_BACKUP_NAME} *.sqlite")]
    if not files:
        raise Missing("no_page")
    latest = max(files, key=lambda each: each.stat().st_mtime)
    return render_template(
        "owner/backed_up.html",
        file=latest,
        folder=current_app.instance_path,
        by_double_click=_laptop().by_double_click,
    )


@blueprint.get("/stop")
def ask_to_stop() -> str:
    _laptop()
    return render_template("owner/stop.html", people=services().tables.devices_present(), stopped=False)


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    laptop = _laptop()
    if not read(Confirmation).confirm:
        raise Malformed("field_missing", field="confirm")
    response = make_response(
        jsonify(stopped=True) if wants_json() else render_template("owner/stop.html", stopped=True)
    )
    response.call_on_close(laptop.stop)
    return response
