"""Sentences as numbers: the SVM's features, and embeddings."""
