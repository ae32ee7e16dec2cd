"""YAML as programs other than ours read it."""

import yaml
from ruamel.yaml import YAML

_LARGE = 50_000  # characters; the parsers that are written in Python would take many seconds


def portable_data(text):
    """What a text holds, once it is shown that parsers of YAML 1.1 and 1.2 agree on that."""
    data = yaml.load(text, yaml.CSafeLoader)
    tokens = list(yaml.scan(text, yaml.CSafeLoader))
    words = {token.value for token in tokens if isinstance(token, yaml.ScalarToken) and token.plain}
    assert "<<" not in words, "YAML 1.2 has no merge key"
    _check_indentation(text, tokens)
    if len(text) > _LARGE:  # so they get only its distinct unquoted words
        text = "".join(f"- {word}\n" for word in words)
    expected = repr(yaml.load(text, yaml.CSafeLoader))
    assert repr(yaml.safe_load(text)) == expected
    for version in ("1.1", "1.2"):  # unlike PyYAML, ruamel.yaml follows 1.1 in taking y and n for true and false
        assert repr(YAML(typ="safe", pure=True).load(f"%YAML {version}\n---\n{text}")) == expected, version
    return data


def _check_indentation(text, tokens):
    """Brackets and quotes must go on to the right of their block. Strict parsers insist, though these three do not."""
    lines, blocks, depth = text.split("\n"), [-1], 0
    for token in tokens:
        start, end = token.start_mark, token.end_mark
        quoted = isinstance(token, yaml.ScalarToken) and token.style in ("'", '"')
        columns = [start.column] if depth else []
        if quoted:
            columns += [len(line) - len(line.lstrip(" ")) for line in lines[start.line + 1 : end.line + 1] if line]
        assert all(column > blocks[-1] for column in columns), f"line {end.line + 1} needs more indentation"
        if isinstance(token, yaml.BlockMappingStartToken | yaml.BlockSequenceStartToken):
            blocks.append(start.column)
        elif isinstance(token, yaml.BlockEndToken):
            blocks.pop()
        depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
        depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
