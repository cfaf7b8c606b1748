"""Tables for the pages that benchmarks write."""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(cell, line))} |\n" for line in lines)


def cell(value):
    return f"{value:.3f}" if isinstance(value, float) else str(value)


def verdict(outcomes):
    """Say how often a finding held, given True or False for each case."""
    held, cases = sum(outcomes), len(outcomes)
    word = "Holds" if held == cases else "Fails" if not held else "Partly"
    return f"{word}: {held} of {cases}"


def verdicts(findings):
    rows = [[claim, verdict(outcomes)] for claim, outcomes in findings.items()]
    return table(["The paper's finding", "Here"], rows)
