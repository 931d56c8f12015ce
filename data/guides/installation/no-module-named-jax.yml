id: no-module-named-jax
repo: jax-ml/jax
slug: no-module-named-jax
writtenBy: model
errorMessage: "No module named 'jax'"
errorClass: ModuleNotFoundError
symptoms: [install JAX, cannot import JAX]
documentation: >-
  The Python that runs your program has no package called `jax`. Every interpreter and virtual environment has
  its own packages, so an install that succeeded in one terminal may have gone to another Python.
triggerScenarios: >-
  JAX was never installed, the virtual environment is not active, or the `pip` on your `PATH` belongs to a
  different Python from your editor's or your notebook's.
solutions:
  - cause: JAX is not installed in the Python that runs this program.
    fix: >-
      Run `python -m pip install -U jax` with that same Python, or `%pip install -U jax` in a
      notebook cell. For an NVIDIA GPU on Linux, install `"jax[cuda12]"`. If pip says that it is
      already there, print `sys.executable` in the program and put that path in place of `python`.
    example: |
      import sys

      # before
      # stands in for a Python into which nothing was installed
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import jax

      # after
      # the Python in which `python -m pip install jax` was run
      import jax

      assert jax.numpy.arange(4).sum() == 6
tags: [installation]
backgroundTag: missing-dependency
