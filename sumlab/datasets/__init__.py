"""Corpora that are installed, and corpora to download."""
