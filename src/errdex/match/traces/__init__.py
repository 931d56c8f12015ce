"""This package reads the stack traces of Python, Node, the JVM, Rust and Go."""
