"""Warhammer 40,000 in its 10th and 11th editions: its armies, and a module for each app that prints them."""
