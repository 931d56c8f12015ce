id: "f46826b3be8f"
repo: jax-ml/jax
slug: jax-too-old-for-jax-array
writtenBy: model
errorMessage: "module 'jax' has no attribute 'Array'"
wordings:
  - "cannot import name 'Array' from 'jax'"
errorClass: AttributeError
documentation: >-
  The JAX being imported is from before `jax.Array` existed. That became the standard array type
  with JAX 0.4.1, and nearly every JAX library has used it in annotations since.
triggerScenarios: >-
  An old project's requirements fix JAX at 0.2 or early 0.3 but leave `chex`, `optax` or `dm-haiku`
  unpinned, so those arrive in much newer versions.
solutions:
  - cause: The installed JAX is from before `jax.Array`.
    fix: >-
      Upgrade `jax` and jaxlib; Python 3.7 cannot install any 0.4 release, so replace it first. If
      the project needs its old JAX, the other libraries have to go back to releases of the same
      month. If pip already reports a recent JAX, restart the notebook and print `jax.__version__`
      there.
    sign: The missing name is `Array`, with a capital.
    install: jax>=0.4.1
  - cause: The code calls `jax.array`, which no release has.
    fix: Write `import jax.numpy as jnp` and build the array with `jnp.array(...)`.
    sign: The missing name is `array`, in lower case.
    when: {source: jax.array(*}
needs: a JAX release from before late 2022
references:
  - https://github.com/jax-ml/jax/issues/17748
  - https://github.com/jax-ml/jax/issues/15466
tags: [installation]
backgroundTag: version-mismatch
