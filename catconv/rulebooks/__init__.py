"""Written army-list rules: load them, check a roster, compile catalogues, audit a catalogue."""
