"""Writes a Rust program that uses every public item of a release, from its rustdoc JSON."""
