"""Units that are printed as a number of models and one run of options. `unit` is the entry point."""
