"""Results as reports and cards."""
