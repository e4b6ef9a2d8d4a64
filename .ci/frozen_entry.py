"""Where the program in the zip begins. Decoding a photo must not wait for the server's libraries."""

import sys

if sys.argv[1:] == ["--decode-photo"]:
    from companion.tables.pictures import decode_photo

    decode_photo.main()
else:
    from companion import double_click

    double_click.main(sys.argv[1:])
