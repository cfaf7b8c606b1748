"""Ways to choose sentences under a budget."""
