id: "38cd14669ee5"
repo: jax-ml/jax
slug: unsatisfiable-symbolic-constraint
writtenBy: model
errorMessage: "Unsatisfiable constraint: {constraint}"
wordings:
  - "Unsatisfiable constraints: {constraint}"
errorClass: ValueError
documentation: >-
  The constraints on the symbolic dimensions contradict each other, so no input could meet them.
  Besides those you wrote there is always an implicit one: every dimension variable is at least 1.
  The message shows the constraint at which the contradiction came to light, which can be well after
  the shape was created, when JAX first reasons about a size.
triggerScenarios: >-
  A constraint such as `b <= 0` tries to describe an empty axis. A lower and an upper bound are
  swapped, or are generated from settings that cross.
solutions:
  - >-
    Correct the bounds so that some value of 1 or more satisfies all of them together.
  - >-
    For an axis that is always empty, put the constant `0` in the shape and use no variable.
  - >-
    For an axis that is sometimes empty, specify it as `"b - 1"`, which is 0 when `b` is 1.
    Operations that need at least one element will then fail to export.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def first_two(x):
      return x[:2]

  # before
  shape = export.symbolic_shape("b", constraints=["b >= 8", "b <= 2"])
  export.export(first_two)(jax.ShapeDtypeStruct(shape, jnp.float32))

  # after
  shape = export.symbolic_shape("b", constraints=["b >= 2", "b <= 8"])
  exported = export.export(first_two)(jax.ShapeDtypeStruct(shape, jnp.float32))
  assert exported.call(jnp.arange(5.0)).tolist() == [0.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/23456
tags: [export]
backgroundTag: symbolic-shape
