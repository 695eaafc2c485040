"""The two kinds of reply that carry pictures: a file to download, and a form of several parts."""

import json
import re
import secrets
import zlib
from urllib.parse import quote

from fastapi import Response

from pydiff.web.previews import Parts
from pydiff.web.results import EnhancedFile


def attachment(file: EnhancedFile) -> Response:
    """Return a download of `file`, with its name, checksum and notes in the headers."""
    ascii_name = re.sub(r"[^\w. -]", "_", file.name, flags=re.ASCII)
    disposition = f"attachment; filename=\"{ascii_name}\"; filename*=UTF-8''{quote(file.name)}"
    headers = {
        "Content-Disposition": disposition,
        "PyDiff-CRC32": f"{zlib.crc32(file.data):08x}",
        "PyDiff-Notes": json.dumps(file.notes),
    }
    return Response(file.data, headers=headers, media_type=file.media_type)


def form(parts: Parts) -> Response:
    """Return several files in one reply, which a browser reads with `Response.formData`."""
    boundary, pieces = secrets.token_hex(), []
    for name, data in parts:
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"; filename="{name}"\r\n\r\n'
        pieces += [head.encode(), data, b"\r\n"]
    body = b"".join([*pieces, f"--{boundary}--\r\n".encode()])
    return Response(body, media_type=f"multipart/form-data; boundary={boundary}")
