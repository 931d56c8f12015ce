id: "8aae8e11211a"
repo: jax-ml/jax
slug: requires-ndarray-or-scalar-arguments
writtenBy: model
errorMessage: "{name} requires ndarray or scalar arguments, got {type} at position {position}."
wordings:
  - "{fun_name} requires ndarray or scalar arguments, got {arg} at position {pos}. In a future JAX release this will be an error."
  - "{fun_name} requires ndarray, scalar, or None arguments, got {arg} at position {pos}."
errorClass: TypeError
common: 2
documentation: >-
  Functions in `jax.numpy` take arrays and numbers and, unlike NumPy's, do not convert other things.
  The refusal of lists is deliberate: traced element by element, a long list would make compilation
  slow without telling you. The message gives the function, the type it got, and the position among
  its array arguments, counted from 0.
triggerScenarios: >-
  A Python list or tuple. `None` from a missing `return` or an unset option. A whole `(output,
  state)` pair or dict of parameters where one array was meant. A pandas, PyTorch or SciPy sparse
  object, or a library's wrapper around an array.
commonSituations: >-
  An older library on a newer JAX, which has extended this check to more functions over time.
solutions:
  - >-
    Convert a list or tuple with `jnp.asarray(values)`, preferably once and outside `jax.jit`. For a
    shape, use `math.prod(shape)` instead of `jnp.prod`, so that the result stays a Python integer.
  - >-
    If the type is `NoneType`, or a tuple you did not expect, go back to where the value was made:
    supply it, or unpack the array from it.
  - >-
    For a dict or other pytree, apply the function to each leaf with `jax.tree.map`.
  - >-
    Take the array out of a foreign object first: `.to_numpy()` for pandas,
    `.detach().cpu().numpy()` for PyTorch, `.toarray()` for SciPy sparse matrices.
exampleFix: |
  import jax.numpy as jnp

  losses = [0.5, 1.5, 4.0]

  # before
  total = jnp.sum(losses)

  # after
  total = jnp.sum(jnp.asarray(losses))
  assert total == 6.0
references:
  - https://github.com/jax-ml/jax/issues/5044
  - https://github.com/jax-ml/jax/issues/365
tags: [numpy]
backgroundTag: wrong-argument-type
