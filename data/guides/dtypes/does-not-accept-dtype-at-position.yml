id: "ea1e47a88ee1"
repo: jax-ml/jax
slug: does-not-accept-dtype-at-position
writtenBy: model
errorMessage: "{name} does not accept dtype {dtype} at position {position}. Accepted dtypes at position {position} are subtypes of {accepted}."
errorClass: TypeError
documentation: >-
  An operand has a dtype that the operation is not defined for. `and`, `or` and `xor` are the
  operators `&`, `|` and `^`, and `sub` is `-`. Positions count from 0, but `jax.numpy` promotes the
  operands first, so a float on the right can be reported at position 0.
triggerScenarios: >-
  Missing parentheses in `x > 0 & x < 1`, where `&` binds first. Combining masks stored as floats.
  Subtracting boolean arrays. In the newest releases, a half-precision matrix given to `cholesky`,
  `lu`, `qr`, `eigh` or `svd`.
solutions:
  - >-
    Put parentheses around each comparison: `(x > 0) & (x < 1)`.
  - >-
    Convert float masks with `.astype(bool)` before `&` or `|`. For the difference of two boolean
    masks, write `a & ~b`.
  - >-
    Otherwise cast to a dtype from the list, such as `float32` for a matrix decomposition.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.array([-0.5, 0.5, 1.5])

  # before
  inside = x > 0 & x < 1

  # after
  inside = (x > 0) & (x < 1)
  assert inside.tolist() == [False, True, False]
tags: [dtypes, lax]
backgroundTag: unsupported-dtype
