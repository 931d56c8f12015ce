id: no-module-named-optax
repo: google-deepmind/optax
slug: no-module-named-optax
writtenBy: model
errorMessage: "No module named 'optax'"
errorClass: ModuleNotFoundError
documentation: >-
  Optax is not installed in this Python. It is a package of its own. Installing JAX or Equinox does
  not bring it, though Flax does.
solutions:
  - cause: Optax is missing from the environment that runs the program.
    fix: >-
      Run `python -m pip install optax`, or `%pip install optax` in a notebook. If you must keep an
      old JAX, name it in the same command so that pip picks an Optax that fits.
    example: |
      import sys

      # before
      # as if Optax had not been installed
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import optax

      # after
      import optax

      assert optax.linear_schedule(1.0, 0.0, 10)(5) == 0.5
tags: [installation]
backgroundTag: missing-dependency
