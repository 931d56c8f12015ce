id: "4742745ea2d5"
repo: jax-ml/jax
slug: polymorphic-division-had-remainder
writtenBy: model
errorMessage: "Input shapes do not match the polymorphic shapes specification. Division had remainder {remainder} when computing the value of '{var}'.{details}"
errorClass: ValueError
documentation: >-
  An axis exported as a multiple, such as `4*n`, accepts only lengths that give `n` a whole value.
  The length in this call leaves the remainder shown. The specifications listed after it tell which
  argument and which factor are involved.
triggerScenarios: >-
  A final, shorter batch, or an image or sequence whose length is not a multiple of the patch or
  stride size that the export relies on.
solutions:
  - >-
    Pad the axis up to the next multiple before the call, with values that do not disturb the
    result, or cut the padding off the output.
  - >-
    If the function does not depend on the divisibility, export it again with a plain variable for
    that axis.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export

  spec = jax.ShapeDtypeStruct(export.symbolic_shape("4*n"), jnp.float32)
  pool = export.export(jax.jit(lambda x: x.reshape(-1, 4).sum(axis=1)))(spec)
  signal = jnp.ones(6)

  # before
  pool.call(signal)

  # after
  padded = jnp.pad(signal, (0, -len(signal) % 4))
  assert pool.call(padded).tolist() == [4.0, 2.0]
tags: [export]
backgroundTag: symbolic-shape
