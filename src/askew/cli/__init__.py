"""The command line: a thin view of the library. Data goes to stdout, remarks to stderr."""
