"""The command line: options in, a call or two into the package, text out."""
