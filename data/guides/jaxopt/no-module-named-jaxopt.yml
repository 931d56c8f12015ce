id: no-module-named-jaxopt
repo: google/jaxopt
slug: no-module-named-jaxopt
writtenBy: model
errorMessage: "No module named 'jaxopt'"
errorClass: ModuleNotFoundError
documentation: >-
  JAXopt is not part of JAX, and is not installed for this Python.
triggerScenarios: Research code that imports it without listing it as a requirement.
solutions:
  - cause: The package is absent.
    fix: >-
      Run `python -m pip install jaxopt`. It is no longer maintained, so prefer Optimistix or Optax in new
      code.
    example: |
      import sys

      # before
      # a Python without the package
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import jaxopt

      # after
      import jax.numpy as jnp
      import warnings
      warnings.filterwarnings("ignore", "JAXopt is no longer maintained")
      import jaxopt
      assert jaxopt.GradientDescent(lambda x: (x - 1) ** 2).run(jnp.array(0.0)).params == 1
tags: [solvers]
backgroundTag: missing-dependency
