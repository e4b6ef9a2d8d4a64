import io

from PIL import ExifTags, Image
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
