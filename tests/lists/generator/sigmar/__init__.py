"""Age of Sigmar: its armies, and how the official app, Sigdex and Listbot print them."""
