from . import datasets as datasets
from .corpus.corpus import Corpus as Corpus
from .corpus.corpus import Topic as Topic
from .text.document import Document as Document
from .text.document import Sentence as Sentence
