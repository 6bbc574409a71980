"""`review`: all that a reviewer needs to know of a change to a data repository."""
