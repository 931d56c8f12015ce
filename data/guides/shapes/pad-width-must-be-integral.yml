id: "910f0538af9c"
repo: jax-ml/jax
slug: pad-width-must-be-integral
writtenBy: model
errorMessage: "`pad_width` must be of integral type."
errorClass: TypeError
documentation: >-
  The widths given to `jnp.pad` count elements, so each must be an integer. A float is refused even
  when it is whole, like `2.0`.
triggerScenarios: >-
  A width was computed with `/`, or with `np.ceil` or `np.floor`, all of which can return floats.
solutions:
  - >-
    Divide with `//`. If the total is odd, give the remainder to one side.
  - >-
    Round with `math.ceil`, which returns a Python `int`, or wrap the width in `int(...)`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.ones(3)
  extra = 6 - len(x)

  # before
  jnp.pad(x, (extra / 2, extra / 2))

  # after
  assert jnp.pad(x, (extra // 2, extra - extra // 2)).tolist() == [0, 1, 1, 1, 0, 0]
tags: [numpy]
backgroundTag: wrong-argument-type
