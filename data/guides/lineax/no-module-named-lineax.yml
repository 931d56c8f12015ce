id: no-module-named-lineax
repo: patrick-kidger/lineax
slug: no-module-named-lineax
writtenBy: model
errorMessage: "No module named 'lineax'"
errorClass: ModuleNotFoundError
documentation: >-
  Lineax is a separate package, which installing JAX or Equinox does not bring.
triggerScenarios: Importing it in a new environment, or in a notebook whose kernel is another Python.
solutions:
  - cause: This interpreter has no Lineax.
    fix: >-
      Run `python -m pip install lineax` with the Python that runs your code. Lineax 0.1.1 requires Python
      3.11 or later.
    example: |
      import sys

      # before
      # a Python without the package
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import lineax

      # after
      import jax.numpy as jnp
      import lineax
      operator = lineax.DiagonalLinearOperator(jnp.array([2.0]))
      assert lineax.linear_solve(operator, jnp.ones(1)).value.tolist() == [0.5]
tags: [solvers]
backgroundTag: missing-dependency
