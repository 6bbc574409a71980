"""The units and settings of pasted text, each a block of lines: read, filled, and held against what they claim."""
