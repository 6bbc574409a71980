"""Cards as a PDF, printed from their HTML."""

import contextlib
import io

from catconv.errors import CatconvError
from catconv.sources.identity import CARDS_MARK

_INSTEAD = "Or write an .html file and print that from a browser."


def as_pdf(html: str) -> bytes:
    """Print a page to PDF. It can load only `data:` addresses, and so no file and nothing from the network."""
    try:
        # Without its system libraries, WeasyPrint prints advice of its own before it raises.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except ImportError:
        raise CatconvError(f"PDF output needs the extra `pdf`: pip install weasyprint. {_INSTEAD}") from None
    except OSError:
        raise CatconvError(f"PDF output needs the Pango library, which WeasyPrint did not find. {_INSTEAD}") from None
    nothing_from_outside = weasyprint.URLFetcher(allowed_protocols={"data"})
    page = weasyprint.HTML(string=html, url_fetcher=nothing_from_outside)
    pdf: bytes = page.write_pdf(pdf_identifier=CARDS_MARK.encode())
    return pdf
