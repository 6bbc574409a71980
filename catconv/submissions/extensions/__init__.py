"""Keep a release that has lost New Recruit's extensions from judging that app's lists."""
