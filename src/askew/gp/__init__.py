"""The Gaussian process: its posterior, and the fitting that `auto` adds."""
