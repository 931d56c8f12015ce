id: "960ceaabd042"
repo: jax-ml/jax
slug: dtype-mismatch-calling-exported-function
writtenBy: model
errorMessage: "Dtype mismatch for {argument}: expected {expected} and called with {actual}"
errorClass: ValueError
documentation: >-
  The dtype of every argument is fixed when a function is exported, and `call` does no promotion.
  The message names the argument, then the exported dtype and the one it received;
  `exported.in_avals` lists them all.
triggerScenarios: >-
  Integer data or a Python `int` is passed where the export had floats. The export was made with
  64-bit mode on and is called with it off, so `float64` inputs arrive as `float32`.
solutions:
  - >-
    Cast the argument to the expected dtype before the call.
  - >-
    If the expected dtype is `float64` or `int64`, run `jax.config.update("jax_enable_x64", True)`
    at start-up in the calling program; without it a cast has no effect.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  exported = export.export(jax.jit(lambda image: image / 255))(jnp.zeros(2, jnp.float32))
  image = jnp.array([0, 255], jnp.uint8)

  # before
  exported.call(image)

  # after
  result = exported.call(image.astype(exported.in_avals[0].dtype))
  assert jnp.allclose(result, jnp.array([0.0, 1.0]))
tags: [export, dtypes]
backgroundTag: dtype-mismatch
