id: "e05ec310245d"
repo: jax-ml/jax
slug: array-has-no-attribute
writtenBy: model
errorMessage: "'jaxlib.{module}.ArrayImpl' object has no attribute '{name}'"
wordings:
  - "'ArrayImpl' object has no attribute '{name}'"
  - "'DeviceArray' object has no attribute '{name}'"
  - "'jaxlib.xla_extension.DeviceArray' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  `ArrayImpl`, called `DeviceArray` in old releases, is the class of an ordinary JAX array. It has
  most of the methods of a NumPy array, but not those of PyTorch or TensorFlow tensors, and it has
  lost a few of its own. If the name is not an array method at all, an array arrived where another
  object was expected.
triggerScenarios: >-
  Ported code calls `.numpy()`, `.detach()` or `.unsqueeze()`. Old code calls `.split()` or
  `.to_py()`. Or arguments were swapped, so that an array stands in for a model or a dict of
  parameters.
solutions:
  - >-
    Use the function that does the job: `np.asarray(x)` for `.numpy()` and `.to_py()`, `jnp.split(x,
    n)` for `.split(n)`, `jnp.expand_dims` for `.unsqueeze()`, and `jax.lax.stop_gradient` for
    `.detach()`.
  - >-
    If the name belongs to one of your own classes or to a dict, check the order of the arguments
    and of the unpacked results on the way to that line.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.arange(4)

  # before
  first, second = x.split(2)

  # after
  first, second = jnp.split(x, 2)
  assert second.tolist() == [2, 3]
references:
  - https://github.com/StanfordASL/RiskAverseTrajOpt/issues/2
tags: [numpy, deprecations]
backgroundTag: removed-api
