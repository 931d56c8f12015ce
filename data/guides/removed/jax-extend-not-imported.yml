id: "81ba3b6cd435"
repo: jax-ml/jax
slug: jax-extend-not-imported
writtenBy: model
errorMessage: "module 'jax' has no attribute 'extend'"
errorClass: AttributeError
documentation: >-
  The code uses `jax.extend` without importing it, and `import jax` does not load that subpackage.
  Python makes a subpackage visible as an attribute only after something has imported it, so the
  same line may work in one program and fail in another.
triggerScenarios: >-
  Following a deprecation message that recommends a name under `jax.extend` without adding an
  import. Or a dependency that used to import it for you no longer does.
solutions:
  - cause: Nothing has imported `jax.extend` yet.
    fix: >-
      Import what you need explicitly, for example `import jax.extend.backend` or `from jax.extend
      import core`. If that import fails as well, your JAX predates the package, and needs
      upgrading.
exampleFix: |
  import jax

  # before
  backend = jax.extend.backend.get_backend()

  # after
  import jax.extend.backend

  backend = jax.extend.backend.get_backend()
  assert backend.platform == "cpu"
tags: [deprecations]
backgroundTag: missing-dependency
