"""One function a use case: find the data, choose the rules, run a batch, return results."""
