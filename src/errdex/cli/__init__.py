"""Each command reads its options, makes a call or two into the package, and prints text."""
