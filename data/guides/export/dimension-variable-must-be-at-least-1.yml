id: "39c47f3ad12a"
repo: jax-ml/jax
slug: dimension-variable-must-be-at-least-1
writtenBy: model
errorMessage: "Input shapes do not match the polymorphic shapes specification. Expected value >= 1 for dimension variable '{var}'.{details}"
errorClass: ValueError
documentation: >-
  An exported function is traced on the assumption that every dimension variable is 1 or more, and
  the shapes in this call would make the named one zero or negative. "Obtained dimension variables"
  shows the value that was worked out and the axis it came from.
triggerScenarios: >-
  An empty batch, such as the result of a filter that matched nothing. Or a specification with an
  offset, like `n + 2`, called with an axis no longer than the offset.
solutions:
  - >-
    Deal with empty input in Python and call the exported function only when there is data.
  - >-
    If an offset was there to express a minimum length, pad short inputs up to it, or export again
    with a smaller offset.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  spec = jax.ShapeDtypeStruct(export.symbolic_shape("n"), jnp.float32)
  total = export.export(jax.jit(jnp.sum))(spec)
  batches = [jnp.ones(3), jnp.ones(0)]

  # before
  sums = [float(total.call(x)) for x in batches]

  # after
  sums = [float(total.call(x)) if x.size else 0.0 for x in batches]
  assert sums == [3.0, 0.0]
tags: [export]
backgroundTag: symbolic-shape
