import io

import segno


def qr_svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", scale=8, dark="#27170e", light="#fff")
    return image.getvalue()
