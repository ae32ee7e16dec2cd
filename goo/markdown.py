"""Tables for the manual's generated reference sections."""

from collections.abc import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table.

    >>> print(table(["Key", "Does"], [["F1", "opens the console"]]))
    | Key | Does |
    | --- | --- |
    | F1 | opens the console |
    """
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)
