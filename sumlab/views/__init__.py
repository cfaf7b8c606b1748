"""Pure functions from results to Altair charts and HTML."""

import lazy_loader

# Results name these in their display hooks, and Altair loads only when one is drawn.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
