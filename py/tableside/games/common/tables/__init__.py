"""Tables that a group pastes in from its own book. The readers are slow to import, so nothing is here."""
