"""Ready corpora: ``load_*`` works offline, and ``fetch_*`` downloads once."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
