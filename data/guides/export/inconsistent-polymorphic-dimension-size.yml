id: "ee1e06f96caa"
repo: jax-ml/jax
slug: inconsistent-polymorphic-dimension-size
writtenBy: model
errorMessage: "Input shapes do not match the polymorphic shapes specification. Found inconsistency between dimension size {dimension} (= {size}) and the specification '{specification}' (= {expected}).{details}"
errorClass: ValueError
documentation: >-
  Using one variable for two axes at export promises that they will be equally long, and this call
  breaks the promise. The message gives the offending axis and its size, then the size it should
  have had. "Obtained dimension variables" tells which earlier axis fixed the variable.
triggerScenarios: >-
  The same name was reused for axes that are unrelated, or one specification was applied to every
  argument. The arguments really are out of step, such as features and labels from different
  batches.
solutions:
  - >-
    If the axes are independent, export again with a different variable for each.
  - >-
    If they should agree, pad or trim the arguments to a common size before calling.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def differences(x, y):
      return x[:, None] - y[None, :]

  n, m = export.symbolic_shape("n, m")
  vector = lambda size: jax.ShapeDtypeStruct((size,), jnp.float32)

  # before
  exported = export.export(differences)(vector(n), vector(n))
  exported.call(jnp.ones(2), jnp.arange(3.0))

  # after
  exported = export.export(differences)(vector(n), vector(m))
  assert exported.call(jnp.ones(2), jnp.arange(3.0)).tolist() == [[1.0, 0.0, -1.0]] * 2
tags: [export]
backgroundTag: symbolic-shape
