"""Makes Petri's own bot fit the one file that CodinGame takes."""
