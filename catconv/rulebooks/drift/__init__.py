"""The parts of the audit, which holds a catalogue against its rulebook."""
