"""What reports share: findings in each format, terminal tables and escaping."""
