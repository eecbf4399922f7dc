"""The game file: a stored board whose key "snl" has its players and its picture's options."""
from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

STRING = r'("(?:\\.|[^"\\])*")'
COMMENT = re.compile(STRING + r"|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
TRAILING_COMMA = re.compile(STRING + r"|,(?=\s*[]}])")


class Settings(NamedTuple):
    players: str | None = None  # as snl_game takes them
    picture: dict[str, Any] = {}  # snl_svg's options
    warning: str | None = None


def members_of(value: Any) -> dict[str, Any]:
    """Puts keys in lower case and drops null members, since snl ignores both case and nulls."""
    return {key.lower(): member for key, member in value.items() if member is not None}


def parse_loosely(text: str) -> Any:
    """Allows comments and trailing commas, as snl does."""
    return json.loads(TRAILING_COMMA.sub(r"\1", COMMENT.sub(r"\1", text)), strict=False)


def write_game(name: str, board: str, players: Any, picture: dict[str, Any]) -> str:
    parts = {key: part for key, part in (("players", players), ("picture", picture)) if part}
    game: dict[str, Any] = {"name": name, **json.loads(board)}
    if parts:
        game["snl"] = parts
    text = json.dumps(game, indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace").decode()  # a lone surrogate needs its escape


def read_settings(content: bytes) -> Settings:
    """Accepts any text."""
    text = content.decode(json.detect_encoding(content), errors="replace")
    if not re.search(r'"snl"\s*:\s*{(?!\s*"\d)', text, re.IGNORECASE):  # a digit begins a jump
        return Settings()
    try:
        parts = members_of(members_of(parse_loosely(text))["snl"])
    except (ValueError, RecursionError, AttributeError, KeyError):
        return Settings(warning='ignored "snl", which counts only in a file of one JSON object')
    players, picture = parts.pop("players", None), parts.pop("picture", {})
    return Settings(None if players is None else json.dumps(players),
                    members_of(picture) if isinstance(picture, dict) else {"route": picture},
                    f'ignored {", ".join(map(json.dumps, parts))} in "snl"' if parts else None)
