id: unsorted-static-argnums-swap-arguments
repo: jax-ml/jax
slug: unsorted-static-argnums-swap-arguments
writtenBy: model
title: jax.jit swaps static arguments when static_argnums is not in ascending order
package: jax
since: 0.3.8
fixedIn: 0.6.1
documentation: >-
  With `static_argnums` out of order, such as `(2, 1)`, the traced function received the static values in that order,
  so they reached the wrong parameters.
workaround: >-
  List `static_argnums` in ascending order.
reproduction: |
  import jax

  def line(x, slope, offset):
      return slope * x + offset

  y = jax.jit(line, static_argnums=(2, 1))(10, 3, 5)
  assert y == 35, f"{y}, not 35"
references:
  - https://github.com/jax-ml/jax/issues/28065
tags: [jit]
backgroundTag: known-bug
