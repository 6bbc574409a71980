"""gzip and zlib streams, unpacked piece by piece so that a small one cannot fill the memory."""

import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO

from catconv.errors import CatconvError
from catconv.formats import limits

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_PIECE_BYTES = 1 << 20


def inflate(chunks: Iterable[bytes], file: str) -> Iterator[bytes]:
    """Yield what a compressed stream holds, a megabyte at a time."""
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    for chunk in chunks:
        try:
            piece = inflater.decompress(chunk, _PIECE_BYTES)
            while piece:
                yield piece
                piece = inflater.decompress(inflater.unconsumed_tail, _PIECE_BYTES)
        except zlib.error as error:
            raise CatconvError(f"is a damaged gzip archive ({error})", file) from error
        if inflater.eof:
            return
    raise CatconvError("is a damaged gzip archive (it is cut short)", file)


def join_within_limit(chunks: Iterable[bytes], file: str) -> bytes:
    """Return the chunks as one, or raise as soon as they are past the limit on a file's size."""
    content = BytesIO()
    for chunk in chunks:
        if content.tell() + len(chunk) > limits.MAX_FILE_BYTES:
            raise limits.too_large(file)
        content.write(chunk)
    return content.getvalue()
