id: "aa15a45b3d60"
repo: google/flax
slug: cannot-mutate-variable-from-another-trace-level
writtenBy: model
errorMessage: "Cannot mutate {type(var).__name__} from a different trace level"
wordings:
  - "Cannot call RngStream from a different trace level"
errorClass: TraceContextError
symptoms:
  - updating an NNX model captured by a jitted function fails
  - NNX dropout fails inside scan or vmap when the model is closed over
  - cannot draw from a global nnx.Rngs inside jit or grad
documentation: >-
  An NNX variable was mutated at a different trace level from the one where it was created or passed
  in. An object that a transformed function only closes over belongs to the outer trace, so the
  change could not be propagated back. Dropout and `BatchNorm` mutate variables on every training
  call.
solutions:
  - cause: >-
      A transformed function mutates a model, optimizer or metric that it closes over.
    fix: >-
      Make the object an argument, and use the NNX transformation at every level: `nnx.jit`, `nnx.grad`,
      `nnx.scan`. An inner loss must use its own `model` argument, or under `jax.grad` rebuild one with
      `nnx.merge` and return its state. If you only evaluate, call `model.eval()` first.
    sign: >-
      The variable is one of a model, an optimizer or a metric, and not a key's counter.
    when: {text: Cannot mutate, unless: {text: [RngCount, RngStream]}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.BatchNorm(1, momentum=0.5, rngs=nnx.Rngs(0))
      x = jnp.array([[2.0], [6.0]])

      # before
      jax.jit(lambda x: model(x))(x)

      # after
      nnx.jit(lambda model, x: model(x))(model, x)
      assert model.mean[...].tolist() == [2.0]
  - cause: >-
      A key is drawn from a captured `nnx.Rngs`, or by dropout in a captured model.
    fix: >-
      Pass the `Rngs` or the model as an argument of an NNX transformation such as `nnx.jit` or `nnx.scan`.
      An `Rngs` created inside the function needs a new key as its seed for each call; `nnx.Rngs(0)` there
      repeats the same numbers. For inference only, `model.eval()` switches dropout off until
      `model.train()`.
    sign: >-
      The message names `RngCount` or `RngStream`.
    when: {text: [RngCount, RngStream]}
    example: |
      import jax
      from flax import nnx

      rngs = nnx.Rngs(0)

      # before
      jax.jit(lambda: rngs.noise())()

      # after
      nnx.jit(lambda rngs: rngs.noise())(rngs)
      assert rngs.default.count[...] == 1
references:
  - https://github.com/google/flax/issues/4151
tags: [nnx, transforms]
backgroundTag: lifted-transforms
