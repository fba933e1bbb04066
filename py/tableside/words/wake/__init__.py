"""WAKE in words."""
