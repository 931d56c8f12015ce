id: "ef8ac487c5fa"
repo: jax-ml/jax
slug: in-axes-length-differs-from-arguments
writtenBy: model
errorMessage: "vmap in_axes must be an int, None, or a tuple of entries corresponding to the positional arguments passed to the function, but got len(in_axes)={entries}, len(args)={arguments}"
errorClass: ValueError
documentation: >-
  A tuple `in_axes` is matched against the arguments passed by position in this call, not against
  the function's signature. The two numbers in the message are those two lengths. Keywords, defaults
  that you leave out and a bound `self` are not counted.
triggerScenarios: >-
  An argument that has an entry in `in_axes` but is passed by name. A parameter added to the
  function without updating `in_axes`. One tuple argument described as if its items were separate
  arguments.
solutions:
  - >-
    Pass by position every argument that `in_axes` describes, and keep exactly one entry for each.
  - >-
    Fix keyword settings with `functools.partial` before mapping, and delete their entries.
  - >-
    For one argument that is itself a tuple, nest the entries: `in_axes=((0, None),)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def shift(x, offset):
      return x + offset

  shift_all = jax.vmap(shift, in_axes=(0, None))

  # before
  shift_all(jnp.arange(3), offset=10)

  # after
  assert shift_all(jnp.arange(3), 10).tolist() == [10, 11, 12]
tags: [vmap]
backgroundTag: length-mismatch
