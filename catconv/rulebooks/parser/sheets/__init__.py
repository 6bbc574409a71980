"""Statsheets: units, models and equipment, with their stats, prices and options."""
