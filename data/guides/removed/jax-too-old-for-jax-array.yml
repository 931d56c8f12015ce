id: "f46826b3be8f"
repo: jax-ml/jax
slug: jax-too-old-for-jax-array
writtenBy: model
errorMessage: "module 'jax' has no attribute 'Array'"
wordings:
  - "cannot import name 'Array' from 'jax'"
errorClass: AttributeError
documentation: >-
  `jax.Array` became the standard array type with JAX 0.4.1, and nearly every JAX library has used
  it in annotations since. The JAX being imported is from before the name existed.
triggerScenarios: >-
  An old project's requirements fix JAX at 0.2 or early 0.3 but leave `chex`, `optax` or `dm-haiku`
  unpinned, so those arrive in much newer versions.
solutions:
  - >-
    Upgrade `jax` and `jaxlib` to current releases. Python 3.7 cannot install any 0.4 release, so it
    has to be replaced first.
  - >-
    If the project needs its old JAX, install versions of the other libraries that were published in
    the same month.
  - >-
    If pip already reports a recent JAX, print `jax.__version__` and `jax.__file__` in the failing
    process; a notebook keeps the old one until it is restarted.
needs: a JAX release from before late 2022
references:
  - https://github.com/jax-ml/jax/issues/17748
  - https://github.com/jax-ml/jax/issues/15466
tags: [installation]
backgroundTag: version-mismatch
