"""What Cairn and Mausritter have in common: three abilities, saves, slots, the damage rule and a fight."""
