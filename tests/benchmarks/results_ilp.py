"""The second paper's tables 1 to 3."""

from itertools import product

from tables import table, verdicts

import sumlab as sl

DIMENSIONS = [50, 100, 200, 500, 800]
COLUMNS = list(product([True, False], repeat=2))  # (with a background corpus, normalized)
HEADER = [
    "Dimensions",
    "Background, normalized",
    "Background, not",
    "None, normalized",
    "None, not",
]

# Sumida and Ninomiya's ROUGE-1 on DUC 2004, in the order of DIMENSIONS and COLUMNS.
PAPER_ONE_HOT = (0.2843, 0.1644)
PAPER = {
    "Word2Vec": [
        (0.3015, 0.2980, 0.2445, 0.2475),
        (0.3045, 0.3027, 0.2449, 0.2478),
        (0.3071, 0.3039, 0.2455, 0.2448),
        (0.3072, 0.3012, 0.2063, 0.2460),
        (0.3067, 0.3017, 0.1560, 0.2536),
    ],
    "Doc2Vec": [
        (0.3153, 0.3380, 0.3047, 0.3316),
        (0.3162, 0.3454, 0.3091, 0.3330),
        (0.3213, 0.3423, 0.3075, 0.3362),
        (0.3259, 0.3559, 0.3052, 0.3278),
        (0.3268, 0.3495, 0.3028, 0.3346),
    ],
}


def recalls(embedding, corpus):
    """ROUGE-1 normalized and not: over all topics, and over those that no default was chosen on."""
    result = sl.sweep(sl.FractionalILP(embedding), {"normalize": [True, False]}, corpus, words=30)
    assert set(result.scores["status"]) == {"optimal"}
    others = result.scores[result.scores["topic"].isin([topic.id for topic in corpus[1::2]])]
    apart = others.groupby("normalize")["rouge1"].mean()
    return {row.normalize: (row.rouge1, apart[row.normalize]) for row in result.table.itertuples()}


def beside(ours, papers):
    return f"{ours[0]:.3f} ({ours[1]:.3f}) / *{papers:.3f}*"


def report():
    reviews, news = sl.datasets.fetch_opinosis(), sl.datasets.fetch_wikinews("en")
    one_hot, cells = recalls(sl.OneHot(), reviews), {}
    for kind, dim, has_background in product(PAPER, DIMENSIONS, [True, False]):
        embedding = getattr(sl, kind)(dim, background=news if has_background else None)
        for normalize, figures in recalls(embedding, reviews).items():
            cells[kind, dim, has_background, normalize] = figures
    whole = {key: figures[0] for key, figures in cells.items()}

    def grid(kind):
        rows = [
            [
                dim,
                *(
                    beside(cells[kind, dim, *column], p)
                    for column, p in zip(COLUMNS, row, strict=True)
                ),
            ]
            for dim, row in zip(DIMENSIONS, PAPER[kind], strict=True)
        ]
        return table(HEADER, rows)

    def normalizing_hurts(kind):
        return [
            whole[kind, d, b, True] < whole[kind, d, b, False]
            for d, b in product(DIMENSIONS, [True, False])
        ]

    findings = {
        "Background text always helps": [
            whole[k, d, True, n] > whole[k, d, False, n]
            for k, d, n in product(PAPER, DIMENSIONS, [True, False])
        ],
        "More dimensions need not help (800 is not a column's best)": [
            max(DIMENSIONS, key=lambda d: whole[kind, d, *column]) != 800
            for kind, column in product(PAPER, COLUMNS)
        ],
        "Paragraph vectors beat word2vec": [
            whole["Doc2Vec", d, *column] > whole["Word2Vec", d, *column]
            for d, column in product(DIMENSIONS, COLUMNS)
        ],
        "Paragraph vectors beat normalized 1-of-k": [
            whole["Doc2Vec", d, *column] > one_hot[True][0]
            for d, column in product(DIMENSIONS, COLUMNS)
        ],
        "Normalizing hurts paragraph vectors": normalizing_hurts("Doc2Vec"),
        "Normalizing hurts word2vec": normalizing_hurts("Word2Vec"),
        "Normalizing helps 1-of-k": [one_hot[True][0] > one_hot[False][0]],
    }
    one_hot_row = [beside(one_hot[n], p) for n, p in zip([True, False], PAPER_ONE_HOT, strict=True)]
    return f"""## The fractional ILP

ROUGE-1 recall of the exact form on the 51 topics of Opinosis, at 30 words. The defaults were chosen
on every second topic, so the mean over the others stands in brackets. The paper's figure, on DUC
2004 at 665 bytes, follows in italics. The background corpus is English Wikinews, which is far
smaller than the paper's Gigaword and unlike these reviews.

**Table 1: 1-of-k**

{table(["Normalized", "Not"], [one_hot_row])}
**Table 2: word2vec**

{grid("Word2Vec")}
**Table 3: paragraph vectors**

{grid("Doc2Vec")}
The verdicts count cells by their means, however small the difference.

{verdicts(findings)}"""
