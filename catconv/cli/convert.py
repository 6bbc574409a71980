"""`catconv convert`."""

from enum import StrEnum
from typing import Annotated

import typer

from catconv.cli.console import complain, show, with_progress
from catconv.cli.options import Data, Report, Rules, TextOrJson


class TargetForm(StrEnum):
    XML = "xml"
    NEW_RECRUIT = "newrecruit"
    NORMALIZED = "normalized"
    TEXT = "text"
    LIST = "list"


def convert(
    source: Annotated[
        str, typer.Argument(metavar="SRC", help="A file, a folder, a .zip or .bsr, or - for standard input.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="DST", help="A file, a folder, a .zip or .bsr, or - for standard output.")
    ],
    to: Annotated[
        TargetForm | None,
        typer.Option(
            "--to",
            metavar="FORM",
            help="xml, newrecruit or normalized; for a roster also text or list (YAML). "
            "Default: that of the file it replaces, or by the name of DST, where .json and .yaml mean normalized.",
        ),
    ] = None,
    data: Data = None,
    rules: Rules = None,
    zipped: Annotated[
        bool | None, typer.Option("--zip/--no-zip", help="In a folder, write .catz or .cat. Default: as each file is.")
    ] = None,
    yaml: Annotated[bool, typer.Option("--yaml", help="In a folder, write the normalized form as YAML.")] = False,
    form: Report = TextOrJson.TEXT,
) -> None:
    """Rewrite a file, a folder or an archive in another form.

    A file that is replaced keeps its style, so that only the lines whose content changed differ. With --data or
    --rules, a roster is rebuilt on that data, and what moved, changed price or is gone is reported.

    \b
    Example:
      catconv convert Orks.cat orks.json
      catconv convert wh40k-10e/ json/ --to normalized
      catconv convert old.rosz new.rosz --data wh40k-10e/
    """
    from catconv.conversion.report import conversions_as_json, conversions_as_text, finding_text
    from catconv.conversion.run import STANDARD_STREAM, Converter

    converter = Converter(to=to and to.value, data=data, rules=rules or (), zipped=zipped, yaml=yaml)
    if target == STANDARD_STREAM:
        content, findings = converter.content(source)
        show(content)
        for finding in findings:
            complain(finding_text(finding))
        return
    results = converter.convert(source, target, lambda jobs: with_progress(jobs, len(jobs), "Converting"))
    errors = [result.error for result in results if result.error]
    for error in errors:
        complain(error)
    show(conversions_as_json(results) if form is TextOrJson.JSON else conversions_as_text(results, target))
    raise typer.Exit(2 if errors else 0)
