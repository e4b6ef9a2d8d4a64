import io
import random

from PIL import ExifTags, Image, ImageDraw, ImageFilter
from pillow_heif import register_heif_opener

register_heif_opener()


def sideways_photo(format="JPEG", size=(300, 200)):
    """As a phone held upright saves it: lying on its side, with a place. Upright, it is red on top."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = "at home"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (52.0, 31.0, 12.0)
    file = io.BytesIO()
    image.save(file, format, exif=exif.tobytes(), comment="at home")
    return file.getvalue()


def clay_photo(owner, seed):
    """A made-up shot of a few lumps of clay on a table, for screenshots."""
    rng, colour = (
        random.Random(seed),
        ((190, 60, 48), (52, 130, 76), (52, 100, 190), (220, 170, 40))[owner % 4],
    )
    image = Image.new("RGB", (600, 800), (196, 160, 116))
    pen = ImageDraw.Draw(image)
    for y in range(0, 800, 9):
        pen.line((0, y, 600, y + 30), tuple(each - rng.randrange(22) for each in (196, 160, 116)), 5)
    pen.ellipse((110, 500, 520, 610), (120, 92, 62))
    lumps = [
        (300, 430, 150),
        *((rng.randint(170, 430), rng.randint(250, 520), rng.randint(45, 90)) for _ in "1234"),
    ]
    for x, y, size in lumps:
        for radius in range(size, 0, -2):
            light, shift = 1.35 - 0.7 * radius / size, (size - radius) / 3
            box = (x - radius - shift, y - radius - shift, x + radius - shift, y + radius - shift)
            pen.ellipse(box, tuple(min(int(each * light), 255) for each in colour))
    file = io.BytesIO()
    image.filter(ImageFilter.GaussianBlur(2)).save(file, "JPEG")
    return file.getvalue()
