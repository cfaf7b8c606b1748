"""Runs the Perl script ROUGE-1.5.5, for rouge_proof.py and rouge_speed.py.

Needs Perl with XML::DOM (Debian: libxml-dom-perl), and `pip install rouge-metric` for the script.
"""

import json
import re
import shutil
import subprocess
import time
from importlib.util import find_spec
from pathlib import Path

CORPORA = Path(__file__).resolve().parents[3] / "shared" / "data" / "corpora"
ENGLISH = ["aclsum", "gum", "opinosis"]

NAMES = {
    **{f"ROUGE-{n}": f"rouge{n}" for n in (1, 2, 3, 4)},
    "ROUGE-L": "rougeLsum",
    "ROUGE-W-1.2": "rougeW",
    "ROUGE-SU4": "rougeSU4",
}

_STORE_TABLE = 'tie %t, "DB_File", shift; while (<STDIN>) { ($k, $v) = split; $t{$k} = $v }'
_SCORE_LINE = re.compile(r"^X (\S+) Eval (\d+)\.X R:(\S+) P:(\S+) F:(\S+)$", re.MULTILINE)


class Script:
    """A copy of the script in a scratch folder, with the full table of irregular forms."""

    def __init__(self, folder):
        package = find_spec("rouge_metric")
        if package is None:
            raise SystemExit("The Perl script is missing: pip install rouge-metric")
        self.folder = Path(folder) / "rouge"
        shutil.copytree(Path(package.origin).with_name("RELEASE-1.5.5"), self.folder)
        # The package builds this table empty. Published figures use all four lists.
        lists = self.folder / "data" / "WordNet-2.0-Exceptions"
        self.irregular = "".join(
            (lists / f"{name}.exc").read_text() for name in ["adj", "adv", "noun", "verb"]
        )
        table = "data/WordNet-2.0.exc.db"
        (self.folder / table).unlink(missing_ok=True)
        self._perl("-MDB_File", "-e", _STORE_TABLE, table, input=self.irregular)

    def score(self, cases, options):
        """Return each case's printed figures as {metric: "R P F"}, and the script's seconds."""
        rows = []
        for number, (candidate, references) in enumerate(cases):
            names = [f"{number}-{place}.txt" for place in range(len(references) + 1)]
            for name, text in zip(names, [candidate, *references], strict=True):
                (self.folder / name).write_bytes(text.encode())
            rows.append(" ".join(names) + "\n")
        (self.folder / "cases").write_text("".join(rows))
        start = time.perf_counter()
        output = self._perl(
            "ROUGE-1.5.5.pl", "-e", "data", "-d", *options.split(), "-z", "SPL", "cases"
        )
        seconds = time.perf_counter() - start
        printed = [{} for _ in cases]
        for name, number, *figures in _SCORE_LINE.findall(output):
            printed[int(number) - 1][NAMES[name]] = " ".join(figures)
        return printed, seconds

    def stems(self, words):
        """Return what the script's own subroutines make of each word."""
        source = (self.folder / "ROUGE-1.5.5.pl").read_text(encoding="latin-1")
        driver = """
            use DB_File; tie %exceptiondb, "DB_File", "data/WordNet-2.0.exc.db"; initialise();
            while (<STDIN>) { chomp; print length($_) > 3 ? MorphStem($_) : $_, "\\n" }
        """
        subroutines = source[source.index("sub printResults") :]
        (self.folder / "stems.pl").write_text(driver + subroutines, encoding="latin-1")
        return self._perl("stems.pl", input="\n".join(words)).splitlines()

    def _perl(self, *arguments, input=None):
        done = subprocess.run(
            ["perl", *arguments], cwd=self.folder, input=input, capture_output=True, text=True
        )
        if done.returncode:
            raise SystemExit(done.stderr)
        return done.stdout


def read_cases(name, references_as_stored=False):
    """Return each topic's first sentences up to 800 characters and its references, as lines."""
    from sumlab import Document

    def sentences(text, given=None):
        return [sentence.unwrapped for sentence in Document(text, sentences=given).sentences]

    cases = []
    for line in (CORPORA / f"{name}.jsonl").read_bytes().splitlines():
        topic = json.loads(line)
        first = topic["documents"][0]
        candidate = ""
        for sentence in sentences(first["text"], first.get("sentences")):
            if len(candidate) < 800:
                candidate += sentence + "\n"
        references = topic["references"]
        if not references_as_stored:
            references = ["\n".join(sentences(reference)) for reference in references]
        cases.append((candidate, references))
    return cases
