id: "a4c222df025f"
repo: jax-ml/jax
slug: no-module-named-jax-submodule
writtenBy: model
errorMessage: "No module named 'jax.{name}'"
errorClass: ModuleNotFoundError
documentation: >-
  Python found a package called `jax`, but no submodule of it at this path. Submodules are not
  separate packages, so there is nothing extra to install under that name.
triggerScenarios: >-
  The module was moved or deleted, as happens regularly under `jax.experimental`, or it is newer
  than your JAX. If the message ends with "'jax' is not a package", a file of your own is being
  imported in place of JAX.
solutions:
  - cause: The module was moved or deleted, or is newer than your JAX.
    fix: >-
      Paste the error to see which releases have the module, and type the name that you import from it
      to see where that is now; what was in `jax.api`, for example, is directly in `jax`. When a library
      does the import, upgrade the library if it is older than your JAX, and JAX if it is newer.
    sign: A plain `import jax` works.
    example: |
      # before
      from jax.api import grad

      # after
      from jax import grad

      assert grad(lambda x: x**2)(3.0) == 6.0
  - cause: A file of yours called `jax.py` is imported in place of JAX.
    fix: >-
      Rename the `jax.py` that sits beside your script or in the working directory, and restart
      Python.
    sign: The message ends with "'jax' is not a package".
    when: {text: '''jax'' is not a package'}
    example: |
      import pathlib
      import sys

      script = pathlib.Path("jax.py")
      script.write_text("import jax.numpy as jnp")
      sys.path.insert(0, "")  # as when Python starts in this folder

      # before
      import jax.numpy as jnp

      # after
      script.rename("first_steps.py")
      import jax.numpy as jnp

      assert jnp.arange(4).sum() == 6
references:
  - https://github.com/jax-ml/jax/issues/16666
tags: [deprecations, installation]
backgroundTag: removed-api
