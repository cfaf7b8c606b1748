"""Measures of summaries, and experiments that apply them."""
