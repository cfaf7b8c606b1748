"""Pure functions from results to Altair charts and HTML."""
