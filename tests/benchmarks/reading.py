"""How faithfully and how fast each format is read: python tests/benchmarks/reading.py [part ...]

The parts are ``fidelity`` (which prints pages with Chromium), ``growth`` and ``language``.
"""

import csv
import html
import io
import json
import shutil
import statistics
import sys
import textwrap
import time
import timeit
import warnings
from collections import Counter
from functools import partial
from pathlib import Path

import docx
import openpyxl
from playwright.sync_api import sync_playwright
from reportlab.pdfgen.canvas import Canvas

import sumlab as sl
from sumlab.text.third_language import third_language

CORPORA = Path(__file__).parents[3] / "shared" / "data" / "corpora"
MENU = "<ul>" + "".join(f'<li><a href="/{n}">Section {n}</a>' for n in range(12)) + "</ul>"
STYLES = {
    "spaced paragraphs": "",
    "indented, justified": "p {margin: 0; text-indent: 1em; text-align: justify}",
    "two columns": "body {columns: 2} p {margin: 0; text-indent: 1em; text-align: justify}",
    "vertical": "html {writing-mode: vertical-rl} p {margin: 0; text-indent: 1em}",
}


def texts(name):
    lines = (CORPORA / f"{name}.jsonl").read_text("utf-8").split("\n")
    return [
        document.get("text") or " ".join(document["sentences"])
        for line in filter(None, lines)
        for document in json.loads(line)["documents"]
    ]


def as_html(text, style="", menu=""):
    body = "".join(f"<p>{html.escape(part)}</p>\n" for part in text.split("\n\n"))
    return f"<!doctype html><html lang=ja><style>{style}</style><div>{menu}</div><div>{body}</div>"


def as_docx(text):
    document, stream = docx.Document(), io.BytesIO()
    end = document.add_paragraph()
    for paragraph in text.split("\n\n"):
        end.insert_paragraph_before(paragraph)
    document.save(stream)
    return stream.getvalue()


def as_pdf(text):
    canvas = Canvas(stream := io.BytesIO())
    lines = [line for part in text.split("\n\n") for line in [*textwrap.wrap(part, 80), ""]]
    for number, line in enumerate(lines):
        canvas.drawString(60, 780 - 14 * (number % 50), line)
        if number % 50 == 49:
            canvas.showPage()
    canvas.save()
    return stream.getvalue()


def as_xlsx(text):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for cell in ["text", *text.split("\n\n")]:
        book.active.append([cell])
    book.save(stream)
    return stream.getvalue()


def as_csv(text):
    csv.writer(stream := io.StringIO()).writerows([("id", "text"), *enumerate(text.split("\n\n"))])
    return stream.getvalue().encode()


WRITERS = {
    "txt": str.encode,
    "md": str.encode,
    "html": lambda text: as_html(text, menu=MENU).encode(),
    "pdf": as_pdf,
    "docx": as_docx,
    "csv": as_csv,
    "xlsx": as_xlsx,
    "json": lambda text: json.dumps([{"text": part} for part in text.split("\n\n")]).encode(),
}


def sentence_f1(clean, files, suffix):
    """Compare sentences with the clean text's, letter for letter but for white space."""
    shared = total = 0
    for text, content in zip(clean, files, strict=True):
        pair = sl.Document(text), sl.read({f"a.{suffix}": content})[0]
        ours, theirs = (Counter("".join(s.text.split()) for s in doc.sentences) for doc in pair)
        shared += (ours & theirs).total()
        total += ours.total() + theirs.total()
    return 2 * shared / total


def fidelity():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def printed(text, style):
            page.set_content(as_html(text, style))
            margin = dict.fromkeys(["top", "bottom", "left", "right"], "2cm")
            return page.pdf(
                format="A5", margin=margin, display_header_footer=style != STYLES["vertical"]
            )

        for name in ("gum", "kyoto"):
            # The rules were adjusted on even-numbered documents.
            clean = texts(name)[1::2][:30]
            for suffix in ("html", "docx"):
                score = sentence_f1(clean, map(WRITERS[suffix], clean), suffix)
                print(f"{name:6} {suffix:26} {score:.3f}")
            for layout, style in STYLES.items():
                if layout != "vertical" or name == "kyoto":
                    score = sentence_f1(clean, (printed(text, style) for text in clean), "pdf")
                    print(f"{name:6} pdf, {layout:21} {score:.3f}")


def growth():
    """The small input is a tenth of the large one's paragraphs, so that both are of one kind."""
    whole = "\n\n".join(texts("wikinews-en") + texts("onestop") + texts("gum"))[:2_000_000]
    paragraphs = whole.split("\n\n")
    inputs = ["\n\n".join(paragraphs[::10]), whole]
    print("format  ", *(f"{len(text):9,} characters" for text in inputs), "  ratio")
    for suffix, write in WRITERS.items():
        reads = [partial(sl.read, {f"a.{suffix}": write(text)}, language="en") for text in inputs]
        timers = [timeit.Timer(read, "gc.enable()", time.process_time) for read in reads]
        # In turns and for equally long, since the machine's speed drifts.
        passes = [(timers[0].timeit(10) / 10, timers[1].timeit(1)) for _ in range(5)]
        small, large = map(statistics.median, zip(*passes, strict=True))
        ratio = statistics.median(second / first for first, second in passes)
        print(f"{suffix:8} {small:18.3f} s {large:18.2f} s {ratio:7.1f}")


def language():
    for file in sorted(CORPORA.glob("*.jsonl")):
        documents = texts(file.stem)
        start = time.process_time()
        refused = sum(third_language(text) is not None for text in documents)
        each = 1000 * (time.process_time() - start) / len(documents)
        print(f"{file.stem:14} {refused} of {len(documents)} refused, {each:.2f} ms each")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in (fidelity, growth, language):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
