id: "5cbff2279c2d"
repo: jax-ml/jax
slug: symbolic-dimension-requires-a-constant
writtenBy: model
errorMessage: "Symbolic dimension '{dimension}' used in a context that requires a constant"
wordings:
  - "Symbolic dimension '{self}' used in a context that requires a constant\n\nThis error arises for comparison operations with shapes that\nare non-constant, and the result of the operation cannot be represented as\na boolean value for all values of the symbolic dimensions involved.\n\nPlease see https://github.com/google/jax/blob/main/jax/experimental/jax2tf/README.md#computing-with-dimension-variables\nfor more details."
errorClass: InconclusiveDimensionOperation
documentation: >-
  Something called `int()` on a dimension that is symbolic during export, so there is no number to
  give back. The quoted expression is that dimension. The paragraph about comparisons that follows
  is attached to every error of this class and does not apply here.
triggerScenarios: >-
  Shape arithmetic is wrapped in `int(...)`, as in `int(np.prod(x.shape))`. A library normalizes a
  shape with `tuple(int(d) for d in shape)`.
solutions:
  - >-
    Remove the `int()` and keep to integer arithmetic. Symbolic dimensions support `+`, `-`, `*`,
    `//` and `%`, and the result can be used in shapes and slices.
  - >-
    If you need the size as a number in the computation, convert it with `jnp.asarray(x.shape[0])`.
    The result is an array and cannot go back into a shape.
  - >-
    If the conversion is in code you cannot change, give that axis a fixed size in the
    specification.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  spec = jax.ShapeDtypeStruct(export.symbolic_shape("b, 2, 3"), jnp.float32)

  # before
  def merge_axes(x):
      return x.reshape(int(x.shape[0] * x.shape[1]), 3)

  export.export(jax.jit(merge_axes))(spec)

  # after
  def merge_axes(x):
      return x.reshape(x.shape[0] * x.shape[1], 3)

  exported = export.export(jax.jit(merge_axes))(spec)
  assert exported.call(jnp.ones((5, 2, 3))).shape == (10, 3)
tags: [export]
backgroundTag: symbolic-shape
