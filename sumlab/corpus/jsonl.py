"""Corpora in JSON Lines: one topic a line."""

import json
from pathlib import Path
from typing import Any

from sumlab.corpus.corpus import Topic
from sumlab.corpus.decoding import decode
from sumlab.text.document import Document


def read_jsonl(path: Path) -> list[Topic]:
    """Read each line that is not blank as a topic."""
    lines = decode(path.read_bytes(), path).split("\n")
    return [_topic(json.loads(line)) for line in lines if line.strip()]


def _topic(record: Any) -> Topic:
    documents = [
        Document(
            d["text"],
            record.get("language"),
            d.get("id"),
            d.get("title"),
            sentences=d.get("sentences"),
            extracts=d.get("extracts"),
        )
        for d in record["documents"]
    ]
    return Topic(documents, record.get("references") or (), record.get("id"))
