"""Studies and bandits: the history of a campaign, and what can be said about it."""
