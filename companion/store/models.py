"""What is stored. A change here needs a migration in `migrations/versions/`."""

from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, ForeignKey, Index, false
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


db = SQLAlchemy(model_class=Base)


class TableRow(Base):
    __tablename__ = "game_table"
    __table_args__ = (
        Index("ix_game_table_host", "host", "game", "created_at"),
        Index("ix_game_table_settings_by", "settings_by", "game", "created_at"),
        Index("ix_game_table_finished", "finished_at", "created_at"),
        Index("ix_game_table_changes", "finished_at", "revision"),
    )

    code: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str]
    rules: Mapped[int]
    host: Mapped[str]
    created_at: Mapped[int]
    revision: Mapped[int]
    started: Mapped[bool]
    finished_at: Mapped[int | None]
    suspense_until: Mapped[int | None]
    recent_words: Mapped[list[str]] = mapped_column(JSON, server_default="[]")
    time_used: Mapped[int] = mapped_column(server_default="0")
    address: Mapped[str | None]
    rematch: Mapped[str | None]
    previous: Mapped[str | None]
    settings_by: Mapped[str | None]
    requests: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    handovers: Mapped[list[dict[str, Any]]] = mapped_column(JSON, server_default="[]")
    host_has_played: Mapped[bool] = mapped_column(server_default=false())
    practice: Mapped[bool] = mapped_column(server_default=false())
    winners: Mapped[list[int]] = mapped_column(JSON)
    settings: Mapped[dict[str, Any]] = mapped_column(JSON)
    summary: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    results: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class DeletedRow(Base):
    """All that stays of a deleted table, so that its phones are told, and no new table gets its code."""

    __tablename__ = "deleted_table"

    code: Mapped[str] = mapped_column(primary_key=True)


class PartOfTable(Base):
    __abstract__ = True

    code: Mapped[str] = mapped_column(
        ForeignKey("game_table.code", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class SeatRow(PartOfTable):
    __tablename__ = "seat"

    number: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    device: Mapped[str | None] = mapped_column(index=True)
    colour: Mapped[int] = mapped_column(server_default="0")
    invite: Mapped[str | None]
    covered: Mapped[bool] = mapped_column(server_default=false())
    pin: Mapped[str | None]
    wrong_pins: Mapped[int] = mapped_column(server_default="0")
    carries_hosting: Mapped[bool] = mapped_column(server_default=false())
    level: Mapped[str | None]
    language: Mapped[str | None]
    earlier_devices: Mapped[list[str]] = mapped_column(JSON, server_default="[]")


class GuestRow(PartOfTable):
    __tablename__ = "guest"

    number: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    device: Mapped[str] = mapped_column(index=True)
    guesses: Mapped[list[Any]] = mapped_column(JSON)
    removed: Mapped[bool] = mapped_column(server_default=false())


class EntryRow(PartOfTable):
    """One line of the log, in the form that it has in a game record."""

    __tablename__ = "entry"

    number: Mapped[int] = mapped_column(primary_key=True)
    data: Mapped[dict[str, Any]] = mapped_column(JSON)


class ReceiptRow(PartOfTable):
    """The `id` of a request that succeeded, so that its repeat changes nothing."""

    __tablename__ = "receipt"

    device: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)


class NoteRow(PartOfTable):
    __tablename__ = "note"

    seat: Mapped[int] = mapped_column(primary_key=True)
    piece: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


class PhotoRow(PartOfTable):
    __tablename__ = "photo"

    piece: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int]
    small: Mapped[bytes]
    large: Mapped[bytes]


class FigureRow(PartOfTable):
    __tablename__ = "figure"

    piece: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int]
    pieces: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
