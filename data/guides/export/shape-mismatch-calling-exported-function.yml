id: "0c5cf4695367"
repo: jax-ml/jax
slug: shape-mismatch-calling-exported-function
writtenBy: model
errorMessage: "Shape mismatch for {dimension} (expected same constant): expected {expected} and called with {actual}"
errorClass: ValueError
documentation: >-
  An exported function is a finished program for the shapes it was exported with; unlike `jax.jit`,
  it cannot trace again for new ones. `args[0].shape[0]` in the message means the first axis of the
  first argument, and that axis was fixed at export.
triggerScenarios: >-
  The export used an example batch, and the call has a different batch size or sequence length. The
  last batch of a data set is short.
solutions:
  - >-
    Export again with a variable for the axis that changes, using `export.symbolic_shape` in a
    `jax.ShapeDtypeStruct`. Each new size is still compiled on its first call.
  - >-
    If you have only the exported file, pad the input to the shape in `exported.in_avals` and
    discard the extra results. This is safe only when rows do not influence one another.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def score(x):
      return x.sum(axis=1)

  # before
  exported = export.export(score)(jnp.ones((1, 3)))
  exported.call(jnp.ones((2, 3)))

  # after
  spec = jax.ShapeDtypeStruct(export.symbolic_shape("batch, 3"), jnp.float32)
  exported = export.export(score)(spec)
  assert exported.call(jnp.ones((2, 3))).tolist() == [3.0, 3.0]
tags: [export]
backgroundTag: shape-mismatch
