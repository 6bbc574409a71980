"""The report of `convert`."""

from collections.abc import Sequence

from catconv.conversion.plan import Conversion
from catconv.findings import Finding
from catconv.output.lines import counted, finding_lines, log_line
from catconv.output.values import as_json


def finding_text(finding: Finding) -> str:
    return finding_lines(finding)[0]


def conversions_as_text(results: Sequence[Conversion], target: str) -> str:
    lines = [line for result in results for finding in result.findings for line in finding_lines(finding)]
    written = [result.target for result in results if result.target]
    failed = sum(result.error is not None for result in results)
    summary = f"Wrote {written[0]}" if len(written) == 1 else f"Wrote {counted(len(written), 'file')} to {target}"
    return "\n".join([*lines, log_line(summary + (f"; {failed:,} could not be converted" if failed else ""))])


def conversions_as_json(results: Sequence[Conversion]) -> bytes:
    return as_json({"files": [{**result._asdict(), "error": result.error and str(result.error)} for result in results]})
