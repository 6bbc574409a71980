"""What `prices` prints: text for people, and JSON."""

from catconv.output.lines import counted, finding_lines, tally
from catconv.output.values import as_json
from catconv.prices.model import PriceReport


def as_prices_json(report: PriceReport) -> bytes:
    """Return the findings, the values that changed, and what became of each price."""
    applied = [change._asdict() for change in report.applied]
    prices = [price._asdict() for price in report.prices]
    return as_json({"findings": report.findings, "applied": applied, "prices": prices, "rows": report.rows})


def as_prices_text(report: PriceReport) -> str:
    """Return the findings, and a summary."""
    lines = []
    for finding in report.findings:
        lines += finding_lines(finding)
    lines.append(f"{counted(report.rows, 'row')}: {tally(report.findings)}")
    return "\n".join(lines)
