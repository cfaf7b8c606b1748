"""Widgets: state in traits, work through the public API."""
