id: "a4c222df025f"
repo: jax-ml/jax
slug: no-module-named-jax-submodule
writtenBy: model
errorMessage: "No module named 'jax.{name}'"
errorClass: ModuleNotFoundError
documentation: >-
  Something called `jax` was imported, but it has no submodule at this path. Submodules are not
  separate packages, so there is nothing extra to install under that name.
triggerScenarios: >-
  The module was moved or deleted, as happens regularly under `jax.experimental`, or it is newer
  than your JAX. If the message ends with "'jax' is not a package", a file of your own is being
  imported in place of JAX.
solutions:
  - >-
    Find the module's new path in JAX's changelog and update the import. For example, what was in
    `jax.api` is now directly in `jax`.
  - >-
    When a library does the import, upgrade the library if it is older than your JAX, and upgrade
    JAX if it is newer.
  - >-
    Rename any `jax.py` file or `jax` folder that sits beside your script or in the working
    directory.
exampleFix: |
  # before
  from jax.api import grad

  # after
  from jax import grad

  assert grad(lambda x: x**2)(3.0) == 6.0
references:
  - https://github.com/jax-ml/jax/issues/16666
tags: [deprecations, installation]
backgroundTag: removed-api
