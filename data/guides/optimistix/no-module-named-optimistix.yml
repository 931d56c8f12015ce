id: no-module-named-optimistix
repo: patrick-kidger/optimistix
slug: no-module-named-optimistix
writtenBy: model
errorMessage: "No module named 'optimistix'"
errorClass: ModuleNotFoundError
documentation: >-
  Python cannot find Optimistix. It is a different package from Optax, and neither Equinox nor Lineax depends
  on it.
triggerScenarios: Running code that finds roots or fits models in an environment with only JAX.
solutions:
  - cause: Optimistix is missing from this environment.
    fix: >-
      Install it with `python -m pip install optimistix`, which adds Equinox and Lineax as well.
    example: |
      import sys

      # before
      # a Python without the package
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import optimistix

      # after
      import jax.numpy as jnp
      import optimistix
      sol = optimistix.root_find(lambda y, args: y - 2, optimistix.Newton(1e-5, 1e-5), jnp.array(0.0))
      assert sol.value == 2
tags: [solvers]
backgroundTag: missing-dependency
