"""BattleScribe's XML."""
