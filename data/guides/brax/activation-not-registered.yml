id: "ac7635fad5a3"
repo: google/brax
slug: activation-not-registered
writtenBy: model
errorMessage: "Activation function {name_} not registered for checkpointing."
errorClass: ValueError
documentation: >-
  A checkpoint stores the network's activation by its `__name__`, which must be a key of
  `brax.training.networks.ACTIVATION`. The check comes at the first save, after the weights are written and
  before their configuration is.
solutions:
  - cause: >-
      The activation is a lambda or a function of your own.
    fix: >-
      Define it with `def`, and add it to `ACTIVATION` under that name before training. Do the same in every
      program that loads the checkpoint.
    example: |
      import functools
      import pathlib
      import tempfile
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.training.acme import running_statistics
      from brax.training.agents.ppo import checkpoint
      from brax.training.agents.ppo import networks

      from brax.training.networks import ACTIVATION

      def squared_relu(x):
          return jax.nn.relu(x) ** 2

      factory = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=(), activation=squared_relu,
                                  mean_kernel_init_fn=jax.nn.initializers.lecun_uniform)
      weights = {"params": {"hidden_0": {"kernel": jnp.ones((2, 2)), "bias": jnp.zeros(2)}}}
      params = running_statistics.init_state(jnp.zeros(2)), weights
      folder = pathlib.Path(tempfile.mkdtemp())
      config = checkpoint.network_config(2, 1, False, factory)

      # before
      checkpoint.save(folder, 100, params, config)

      # after
      ACTIVATION["squared_relu"] = squared_relu
      checkpoint.save(folder, 100, params, config)
      saved = checkpoint.load_config(folder / "000000000100")
      assert saved.network_factory_kwargs.activation(3.0) == 9
tags: [training]
backgroundTag: invalid-option
