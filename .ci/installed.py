"""Checks that the copy of sumlab in the given folder works, with the files that it ships."""

import sys
from pathlib import Path

import sumlab as sl

assert Path(sl.__file__).is_relative_to(sys.argv[1]), sl.__file__
for name in ("clusters-en", "clusters-ja"):
    summary = sl.summarize(sl.datasets.load_sample(name)[0], sentences=2)
    assert len(summary.sentences) == 2
    assert sl.rouge(summary, summary.task.topic.references)["rouge1"].recall > 0
    assert sl.features(summary.text, groups=["depth"]).any(axis=None)
    print(summary.text)
assert sl.explore("Owls hunt. Bees hum.").summary.text
