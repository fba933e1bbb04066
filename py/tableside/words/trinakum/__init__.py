"""Trinakum in words."""
