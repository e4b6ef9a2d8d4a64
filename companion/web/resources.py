"""Where templates and static files are: inside the installed package, or beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = None if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = (CHECKOUT or PACKAGE) / "templates"
STATIC = (CHECKOUT or PACKAGE) / "static"
TRANSLATIONS = PACKAGE / "translations"
