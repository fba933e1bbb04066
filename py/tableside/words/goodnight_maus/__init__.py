"""Goodnight Maus in words."""
