"""What `publish` wrote, and the addresses to hand out."""

from catconv.api.publishing import PublishReport
from catconv.render.findings import counted, finding_lines, log_line
from catconv.render.plain import as_json


def release_as_text(report: PublishReport) -> str:
    summary = (
        f"{report.folder}: wrote {counted(len(report.files), 'file')}",
        f"Index:   {report.index_url}",
        f"Package: {report.package_url}",
    )
    return "\n".join([*(line for each in report.findings for line in finding_lines(each)), *map(log_line, summary)])


def release_as_json(report: PublishReport) -> bytes:
    return as_json({**report._asdict(), "folder": str(report.folder)})
