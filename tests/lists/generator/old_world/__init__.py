"""Armies of The Old World, and the ways in which Old World Builder and New Recruit print them."""
