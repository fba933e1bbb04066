"""Steam Thieves in words."""
