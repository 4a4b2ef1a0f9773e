"""Where designs come from: a pool of listed candidates, or a box of ranges."""
