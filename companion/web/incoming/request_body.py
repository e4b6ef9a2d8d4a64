"""A request's body is taken in whole before any route runs, or the request is refused."""

import logging
import threading

from flask import Blueprint, g, request
from htmx_flask.requests import HtmxAwareRequest
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from companion.games.refusals import Malformed, Refusal, TooLarge, TooMany, TooSlow, Unsaved
from companion.tables.limits import LARGEST_REQUEST, LARGEST_UPLOAD, UPLOADS_AT_ONCE, UPLOADS_AT_ONE_TABLE
from companion.tables.live.registry import code_in

_MOST_PARTS_OF_AN_UPLOAD = 10
_uploads: list[str] = []  # the table of each upload that holds a thread
_counting = threading.Lock()
_log = logging.getLogger(__name__)

blueprint = Blueprint("request_body", __name__)


class StrictRequest(HtmxAwareRequest):  # type: ignore[misc]
    def make_form_data_parser(self) -> FormDataParser:
        parser: FormDataParser = super().make_form_data_parser()
        parser.silent = False  # or a broken form would pass for an empty one
        return parser


@blueprint.before_app_request
def _receive() -> None:
    is_upload = request.endpoint == "photos.upload" and request.mimetype == "multipart/form-data"
    try:
        if is_upload:
            _receive_upload()
        else:
            _receive_in_memory()
        if None in (*request.form, *request.files):
            raise ValueError("a part without a name")
    except Refusal:
        raise
    except RequestEntityTooLarge:
        if is_upload:
            raise TooLarge("file_too_large", field="photo", megabytes=LARGEST_UPLOAD >> 20) from None
        raise TooLarge("request_too_large", kilobytes=LARGEST_REQUEST >> 10) from None
    except ClientDisconnected as error:
        kind = TooSlow if isinstance(error.__context__, TimeoutError) else Malformed
        raise kind("request_incomplete") from None
    except ValueError:
        raise Malformed("form_unreadable") from None
    except OSError as error:  # from the temporary file that holds an upload
        _log.error("Cannot take a photo in: %s", error.strerror)
        raise Unsaved("cannot_save") from None


def _receive_in_memory() -> None:
    request.max_content_length = LARGEST_REQUEST + 1  # a chunked body is cut off there in silence
    if (request.content_length or 0) > LARGEST_REQUEST or len(request.get_data()) > LARGEST_REQUEST:
        raise RequestEntityTooLarge


def _receive_upload() -> None:
    request.max_content_length = LARGEST_UPLOAD + LARGEST_REQUEST
    request.max_form_parts = _MOST_PARTS_OF_AN_UPLOAD
    table = code_in((request.view_args or {})["code"])
    with _counting:
        if len(_uploads) >= UPLOADS_AT_ONCE or _uploads.count(table) >= UPLOADS_AT_ONE_TABLE:
            raise TooMany("too_many_uploads")
        _uploads.append(table)
    g.upload_to = table
    request.get_data(cache=False, parse_form_data=True)


@blueprint.teardown_app_request
def _count_upload_out(_error: BaseException | None) -> None:
    if "upload_to" in g:
        with _counting:
            _uploads.remove(g.pop("upload_to"))
