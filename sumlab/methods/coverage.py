"""The default method: maximum weighted coverage of words and bigrams."""

from typing import TYPE_CHECKING, ClassVar, NamedTuple

import numpy as np

from sumlab.methods.base import Reasons, Selection
from sumlab.methods.concepts import Concepts, find_concepts
from sumlab.methods.objective import Objective
from sumlab.methods.program import Program
from sumlab.methods.relevance import UsesRelevance
from sumlab.methods.task import Mask, Task
from sumlab.vectors.estimator import Tunable, parameters
from sumlab.vectors.features import Floats

if TYPE_CHECKING:
    import cvxpy as cp


class Terms(NamedTuple):
    concepts: Concepts
    w: Floats


@parameters
class Coverage(UsesRelevance, Objective[Terms]):
    """Maximizes the summed weight of the words and bigrams that the summary holds."""

    position: float = 0.5
    bigrams: float = 2.0
    learn: bool = False

    search_effort: ClassVar[int] = 200

    def tunables(self) -> list[Tunable]:
        return [
            Tunable("position", "Lead bias", (0.0, 0.25, 0.5, 0.75, 1.0), curve="axis"),
            Tunable("bigrams", "Bigram weight", (0.0, 1.0, 2.0, 4.0), curve="lines"),
        ]

    def prepare(self, task: Task) -> Terms:
        concepts = find_concepts([s.unwrapped for s in task.sentences], task.topic.language)
        relevance = self.ranker_scores(task)
        if relevance is None:
            relevance = (1.0 + task.positions) ** -self.position
        w = relevance @ concepts.holds * np.where(concepts.is_bigram, self.bigrams, 1)
        return Terms(concepts, w * np.where(concepts.holds.sum(axis=0) > 1, 1, 0.01))

    def formulate(self, x: "cp.Expression", terms: Terms) -> Program:
        import cvxpy as cp

        covered = cp.Variable(len(terms.w), bounds=[0, 1])
        return Program(terms.w @ covered, constraints=[covered <= terms.concepts.holds.T @ x])

    def gains(self, chosen: Mask, terms: Terms) -> Floats:
        holds = terms.concepts.holds
        return np.asarray(holds @ (terms.w * (chosen @ holds == 0)))

    def reasons(self, task: Task, selection: Selection, number: int) -> Reasons:
        concepts, w = self.prepare(task)
        w = w * ((selection.chosen & ~task.mask([number])) @ concepts.holds == 0)
        amounts = {concepts.name(c): float(w[c]) for c in concepts.held_by(number)}
        return Reasons("the concepts that it adds", amounts)
