id: "9d429f682ff8"
repo: jax-ml/jax
slug: no-vjp-is-available
writtenBy: model
errorMessage: "No VJP is available"
errorClass: ValueError
documentation: >-
  A deserialized function no longer has its Python source, so it can be differentiated only if its
  backward pass was saved with it. `serialize` saves none by default. The error also appears when
  you take more derivatives than were saved.
triggerScenarios: >-
  `jax.grad` or `jax.vjp` is applied to a loaded model, for fine-tuning or for gradients with
  respect to the input. A second derivative is taken of a function saved with `vjp_order=1`.
solutions:
  - >-
    Serialize again with `exported.serialize(vjp_order=1)`, or a higher order for repeated
    reverse-mode derivatives. Each order adds another program to the file.
  - >-
    If the loaded function is a frozen feature extractor, pass its inputs through
    `jax.lax.stop_gradient`. Nothing upstream then receives a gradient through it.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax import export  # serializing needs `pip install flatbuffers`

  exported = export.export(jax.jit(lambda x: x ** 3))(jnp.float32(0))

  # before
  loaded = export.deserialize(exported.serialize())
  jax.grad(loaded.call)(2.0)

  # after
  loaded = export.deserialize(exported.serialize(vjp_order=1))
  assert jax.grad(loaded.call)(2.0) == 12.0
preventionTips:
  - >-
    `loaded.has_vjp()` tells you in advance whether a gradient can be taken.
tags: [export, autodiff]
backgroundTag: not-differentiable
