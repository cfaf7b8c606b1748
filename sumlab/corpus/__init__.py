"""Topics and corpora, and the files that hold them."""
