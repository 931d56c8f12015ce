id: loop-carry-check-index-error-for-custom-pytree
repo: jax-ml/jax
slug: loop-carry-check-index-error-for-custom-pytree
writtenBy: model
errorMessage: "list index out of range"
errorClass: IndexError
shared: true
package: jax
since: 0.4.36
fixedIn: 0.4.37
when:
  - {frames: jax/_src/lax/control_flow/loops.py, function: _check_carry_type}
  - {source: [lax.scan, lax.while_loop, lax.fori_loop], paste: [SimplifiedTraceback, jaxlib], unless: {source: lambda}}
documentation: >-
  In JAX 0.4.36, `scan`, `while_loop` and `fori_loop` fail on a valid carry that holds a `chex.dataclass`, or
  another pytree class whose flattening with keys gives other auxiliary data than its plain flattening.
workaround: >-
  Carry a tuple, a `NamedTuple` or a `flax.struct.dataclass` through the loop, and rebuild your class inside the
  body.
reproduction: |
  import jax
  import jax.numpy as jnp
  from jax import lax

  class Tally:
      def __init__(self, total):
          self.total = total

  jax.tree_util.register_pytree_with_keys(
      Tally,
      flatten_with_keys=lambda tally: ([("total", tally.total)], ("total",)),
      unflatten_func=lambda _, leaves: Tally(*leaves),
      flatten_func=lambda tally: ([tally.total], None),
  )

  def add(tally, x):
      return Tally(tally.total + x), None

  tally, _ = lax.scan(add, Tally(jnp.float32(0)), jnp.ones(4))
  assert tally.total == 4
references:
  - https://github.com/jax-ml/jax/issues/25332
tags: [control-flow, pytrees]
backgroundTag: known-bug
