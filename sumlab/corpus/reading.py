"""Read a corpus from a file or a folder."""

from os import PathLike
from pathlib import Path

from sumlab.corpus.corpus import Corpus, Topic
from sumlab.corpus.duc import is_duc_folder, read_duc
from sumlab.corpus.files import existing_path, read_text, visible_files
from sumlab.corpus.jsonl import parse_jsonl
from sumlab.corpus.label_table import is_label_table, with_labels
from sumlab.corpus.sgml import read_articles


def read_corpus(
    path: str | PathLike[str],
    *,
    label_table: str | PathLike[str] | None = None,
    count_from: int | None = None,
) -> Corpus:
    """Read a corpus in JSON Lines, a DUC folder, or TSC's articles.

    Encodings are detected, and hidden files are passed over. Anything else that is left out, such
    as a reference that matches no topic, is named in a warning.

    Parameters
    ----------
    path : str or Path
        A JSON Lines file, with one topic a line; a folder with DUC's ``docs/`` and ``models/``; or
        a file or folder of SGML articles, each of which becomes a topic.
    label_table : str or Path, optional
        For SGML articles: a table of document, label set and sentence number. By default, the
        folder's ``.csv``, ``.tsv`` or ``labels.*`` file.
    count_from : {0, 1}, optional
        The number that the table gives to a document's first sentence. If not given it is 0, with
        a warning when no row names sentence 0.

    Examples
    --------
    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "weather.jsonl")
    ...     _ = file.write_text('{"documents": [{"text": "It rained."}, {"text": "It froze."}]}')
    ...     read_corpus(file)
    <Corpus weather: 1 topic, 2 documents>
    """
    if count_from not in (None, 0, 1):
        raise ValueError(f"count_from must be 0 or 1, not {count_from!r}.")
    path = existing_path(path)
    table = None if label_table is None else existing_path(label_table)
    text = "" if path.is_dir() else read_text(path)
    is_sgml = not is_duc_folder(path) if path.is_dir() else text.lstrip().startswith("<")
    if is_sgml:
        corpus = Corpus(_read_tsc(path, table, count_from))
    elif table is not None:
        raise ValueError(f"label_table is for TSC's SGML articles, which {path} is not. Omit it.")
    else:
        corpus = Corpus(read_duc(path)) if path.is_dir() else parse_jsonl(text, path)
    if not corpus:
        raise ValueError(
            f"{path} holds no documents. Pass a JSON Lines file, or a DUC or TSC folder."
        )
    return Corpus(corpus, corpus.name or (path.resolve().name if path.is_dir() else path.stem))


def _read_tsc(path: Path, table: Path | None, count_from: int | None) -> list[Topic]:
    """Make each article a topic, labelled by the table given, or else by those in the folder."""
    files = visible_files(path)
    found = [file for file in files if is_label_table(file) or (table and file.samefile(table))]
    documents = read_articles(file for file in files if file not in found)
    if table is not None and table.is_dir():
        raise ValueError(f"label_table must be a file, but {table} is a folder.")
    if table is None and len(found) > 1:
        names = ", ".join(file.name for file in found)
        raise ValueError(f"{path} holds several tables ({names}). Name one with label_table=.")
    table = table or next(iter(found), None)
    if table and documents:
        documents = with_labels(documents, table, count_from)
    return [Topic(document) for document in documents]
