"""The screens that Sand & Stars and Goodnight Maus share: a sheet, items, blows and the fight."""
