id: jaxtyping-broadcast-variadic-not-compared
repo: patrick-kidger/jaxtyping
slug: jaxtyping-broadcast-variadic-not-compared
writtenBy: model
title: "jaxtyping accepts mismatched shapes when *batch is mixed with #*batch"
package: jaxtyping
since: 0.2.0
fixedIn: 0.2.24
documentation: >-
  `*batch` and `#*batch` were recorded as two unrelated names, so shapes that could not broadcast passed the check.
workaround: >-
  Write `#*batch` for both arguments, or call `jnp.broadcast_shapes` on their shapes in the function.
reproduction: |
  import jax.numpy as jnp
  from jaxtyping import Array, Float, jaxtyped

  @jaxtyped
  def fits(values, weights):
      return isinstance(values, Float[Array, "*batch"]) and isinstance(weights, Float[Array, "#*batch"])

  verdict = fits(jnp.ones((2, 6)), jnp.ones(7))
  assert verdict is False, f"{verdict} for the shapes (2, 6) and (7,)"
references:
  - https://github.com/patrick-kidger/jaxtyping/commit/260fb36
tags: [annotations, type-checking]
backgroundTag: known-bug
