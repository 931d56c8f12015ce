id: "4aae9fc1ae89"
repo: google/flax
slug: variables-have-an-extra-params-layer
writtenBy: model
errorMessage: "Expect the `variables` (first argument) passed to apply() to be a dict with the structure {{\"params\": ...}}, but got a dict with an extra params layer, i.e.  {{\"params\": {{\"params\": ... }} }}. You should instead pass in your dict's [\"params\"]."
errorClass: ApplyScopeInvalidVariablesStructureError
symptoms:
  - params are wrapped twice in Flax apply
  - double nested params dictionary
  - wrapping the result of init in another dict breaks the forward pass
documentation: >-
  The variables passed to `apply` have `"params"` nested inside `"params"`. The result of `init` is
  `{"params": ...}` already, and wrapping it once more puts the weights one level too
  deep.
solutions:
  - cause: >-
      The whole result of `init`, or a checkpoint of it, was stored as `params` and then wrapped again.
    fix: >-
      Take `params = variables["params"]` from what `init` or the checkpoint gave you, also before
      `TrainState.create`, and keep calling `model.apply({"params": params}, x)`. Keep other collections,
      such as `batch_stats`, beside it.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))

      # before
      params = model.init(jax.random.key(0), x)
      model.apply({"params": params}, x)

      # after
      params = model.init(jax.random.key(0), x)["params"]
      assert model.apply({"params": params}, x).tolist() == [[3.0]]
tags: [linen]
backgroundTag: linen-variables
