"""How much may come in at once."""

LARGEST_REQUEST = 64 * 1024
LARGEST_FILE = 10 * 1024 * 1024  # a record or a board
LARGEST_UPLOAD = 25 * 1024 * 1024  # a photo
UPLOADS_AT_ONCE = 24  # arriving, or waiting to be decoded
UPLOADS_AT_ONE_TABLE = 16
