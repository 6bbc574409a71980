"""Make legal armies, print them as the apps do, and read the text back: `python -m tests.lists.generator --help`.

The printers imitate the apps, and share no code with the reader.
"""
