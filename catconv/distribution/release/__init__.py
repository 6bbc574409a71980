"""`publish`: the files of a release, as the apps download them."""
