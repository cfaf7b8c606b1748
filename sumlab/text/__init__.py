"""Documents, sentences and words, in English and Japanese."""
