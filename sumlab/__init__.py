"""A notebook laboratory for extractive summarization in English and Japanese."""

import lazy_loader

# The public names are listed in __init__.pyi. Each loads its libraries on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
