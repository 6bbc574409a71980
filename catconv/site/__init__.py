"""`site`: a static web page on which catconv runs in the visitor's browser."""
