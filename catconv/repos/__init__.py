"""Where data files come from and go to: folders, archives, git, the user's data folder, releases."""
