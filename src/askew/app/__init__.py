"""askew in a browser: a view of the workflows in `askew.sheets`, served on this machine alone."""
