"""`cards`: a roster's summary and a card for each unit."""
