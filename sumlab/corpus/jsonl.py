"""Corpora in JSON Lines: one topic a line."""

import json
from typing import Any

from sumlab.corpus.corpus import Topic
from sumlab.text.document import Document

_EXAMPLE = '{"documents": [{"text": "One. Two."}], "references": ["An abstract."]}'


def parse_jsonl(text: str, source: object) -> list[Topic]:
    """Take each line that is not blank as a topic. `source` names the file in an error."""
    topics = []
    # str.splitlines would also break at U+2028, which JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        # Files that were joined end to end keep a byte order mark each.
        if record := line.lstrip("\ufeff").rstrip():
            try:
                topics.append(_topic(_parse(record)))
            except ValueError as error:
                raise ValueError(f"{source}, line {number}: {error}") from error
    return topics


def _parse(line: str) -> object:
    try:
        return json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"This is not JSON ({error.msg}: column {error.colno}). "
            f"Each line must hold one whole topic, such as {_EXAMPLE}"
        ) from error


def _topic(record: object) -> Topic:
    if not isinstance(record, dict) or "documents" not in record:
        raise ValueError(f'Each line must be one object with "documents", such as {_EXAMPLE}')
    language = _field(record, "language", str, '"en" or "ja"')
    documents = []
    for number, entry in enumerate(_field(record, "documents", list, "a list") or [], 1):
        try:
            documents.append(_document(entry, language))
        except ValueError as error:
            raise ValueError(f"In document {number}: {error}") from error
    references = _field(record, "references", list | str, "a list of strings")
    return Topic(documents, references or (), _id(record))


def _document(record: object, language: str | None) -> Document:
    if not isinstance(record, dict):
        raise ValueError(f'Expected an object such as {{"text": "One."}}, not {_shown(record)}.')
    id = _id(record)
    title = _field(record, "title", str, "a string")
    text = _field(record, "text", str, "a string")
    sentences = _field(record, "sentences", list, "a list of strings")
    if not all(isinstance(sentence, str) for sentence in sentences or []):
        raise ValueError(f'"sentences" must be a list of strings, not {_shown(sentences)}.')
    extracts = _field(record, "extracts", dict, 'an object such as {"30%": [0, 2]}') or {}
    # A table's export writes null for a label set that only other documents have.
    extracts = {name: numbers for name, numbers in extracts.items() if numbers is not None}
    for name in extracts:
        _field(extracts, name, list, "a list of sentence numbers")
    if text is not None:
        return Document(text, language, id, title, sentences=sentences, extracts=extracts)
    if sentences is None:
        raise ValueError(f'Expected "text" or "sentences", but the keys are {list(record)}.')
    return Document.from_sentences(sentences, language, id, title, extracts=extracts)


def _id(record: dict[str, Any]) -> str | None:
    id = _field(record, "id", str | int, "a string or a whole number")
    return None if id is None else str(id)


def _field(record: dict[str, Any], key: str, kind: Any, wanted: str) -> Any:
    """Return a value of the right type, or None if it is absent."""
    value = record.get(key)
    if value is not None and not isinstance(value, kind):
        raise ValueError(f'"{key}" must be {wanted}, not {_shown(value)}.')
    return value


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:60]
