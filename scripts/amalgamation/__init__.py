"""Joins a C++ bot into the one file that CodinGame takes."""
