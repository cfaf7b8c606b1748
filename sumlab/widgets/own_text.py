"""A place to paste text or upload files. Nothing of it reaches the disk."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

import sumlab
from sumlab.corpus.corpus import Topic
from sumlab.views.markup import frame
from sumlab.widgets.parameters import row


class OwnText(widgets.VBox):  # type: ignore[misc]
    """Hands over the text as one topic, or says why it cannot."""

    def __init__(self, on_topic: Callable[[Topic], None]) -> None:
        self._on_topic = on_topic
        self.text = widgets.Textarea(
            placeholder="Paste English or Japanese here.", rows=5, layout={"width": "98%"}
        )
        self.use = widgets.Button(description="Summarize this text", layout={"width": "auto"})
        self.upload = widgets.FileUpload(multiple=True, description="Upload files")
        self.problem = widgets.HTML()
        super().__init__([self.text, row(self.use, self.upload), self.problem])
        self.use.on_click(lambda _: self._take(lambda: self.text.value))
        self.upload.observe(self._uploaded, "value")

    def _uploaded(self, change: Any) -> None:
        if change.new:
            self._take(lambda: sumlab.read(change.new))

    def _take(self, documents: Callable[[], Any]) -> None:
        try:
            topic = Topic(documents())
            if not topic.sentences:
                raise ValueError("There are no sentences yet: paste some text first.")
        except Exception as error:  # A callback's error would vanish into the log.
            self.problem.value = frame(f'<div role="alert">{escape(str(error))}</div>')
        else:
            self.problem.value = ""
            self._on_topic(topic)
