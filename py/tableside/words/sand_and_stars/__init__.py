"""Sand & Stars in words."""
