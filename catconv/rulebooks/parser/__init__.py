"""From a rulebook's YAML files to its model."""
