"""`sync` and `publish`: fetch a data repository, and write a release of one."""
