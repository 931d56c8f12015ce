id: "8f56945f689e"
repo: google/flax
slug: list-index-restored-as-a-string
writtenBy: model
errorMessage: "Invalid key: {key}"
errorClass: KeyError
shared: true
documentation: >-
  The items of an `nnx.List`, such as the layers of `nnx.Sequential`, have integer keys. The state being
  loaded has a string there, even if the message shows a digit.
solutions:
  - cause: >-
      A checkpoint was restored without a target, so its list indices came back as `'0'`, `'1'` and so
      on.
    fix: >-
      Call `nnx.replace_by_pure_dict(state, restored)` on `state = nnx.state(model)`, which converts
      those keys, and then `nnx.update(model, state)`. Variables that the checkpoint lacks keep their
      present values.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.Sequential(nnx.Linear(1, 1, rngs=nnx.Rngs(0)))
      restored = {"layers": {"0": {"kernel": jnp.full((1, 1), 2.0), "bias": jnp.ones(1)}}}

      # before
      nnx.update(model, restored)

      # after
      state = nnx.state(model)
      nnx.replace_by_pure_dict(state, restored)
      nnx.update(model, state)
      assert model(jnp.ones(1)).tolist() == [3.0]
references:
  - https://github.com/google/flax/issues/4308
tags: [nnx, serialization]
backgroundTag: nnx-graph-and-state
