"""The list of what an import approximated or left out."""

from goo.errors import quote

MOST_NAMED = 4  # things on one line


class Notes:
    """Each sentence stands once, with the things and the levels that it is about."""

    def __init__(self) -> None:
        self._subjects: dict[str, dict[str, None]] = {}
        self._levels: dict[str, dict[str, None]] = {}

    def add(self, sentence: str, subject: str = "") -> None:
        """`sentence` has no full stop, and `subject` is a stranger's name for something."""
        self._subjects.setdefault(sentence, {}).update({subject: None} if subject else {})

    def include(self, other: "Notes", level: str) -> None:
        for sentence, subjects in other._subjects.items():
            self._subjects.setdefault(sentence, {}).update(subjects)
            self._levels.setdefault(sentence, {}).update({level: None} if level else {})

    def lines(self) -> list[str]:
        lines = []
        for sentence, subjects in self._subjects.items():
            where = f" (in {_some(levels)})" if (levels := self._levels.get(sentence)) else ""
            lines.append(f"- {sentence}{f': {_some(subjects)}' if subjects else ''}{where}.")
        return ["Approximated or left out:", *lines] if lines else []


def _some(names: dict[str, None]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(map(quote, list(names)[:MOST_NAMED])) + more
