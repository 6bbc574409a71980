"""The Python that runs in the page. It takes plain data from the worker, and gives plain data back."""
