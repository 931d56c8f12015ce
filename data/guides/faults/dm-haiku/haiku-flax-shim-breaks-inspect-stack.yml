id: haiku-flax-shim-breaks-inspect-stack
repo: google-deepmind/dm-haiku
slug: haiku-flax-shim-breaks-inspect-stack
writtenBy: model
errorMessage: "`haiku.experimental.flax.__file__` features require `flax` to be installed."
errorClass: ImportError
package: dm-haiku
since: 0.0.13
fixedIn: 0.0.16
when: {frames: haiku/_src/no_flax.py}
documentation: >-
  Where Flax is not installed, importing Haiku made `inspect.stack()` fail in any code, and so did other tools that go
  through all loaded modules. Haiku's stand-in for `haiku.experimental.flax` raised when asked for its `__file__`.
workaround: >-
  Install `flax`.
references:
  - https://github.com/google-deepmind/dm-haiku/commit/58b41306371fd37bee5e2b93d03f67e5c13e576a
tags: [modules]
backgroundTag: known-bug
