id: "75cb8b8269fd"
repo: google/brax
slug: config-file-not-found
writtenBy: model
errorMessage: "Config file not found at {config_path.as_posix()}"
errorClass: ValueError
shared: true
documentation: >-
  `load_policy` rebuilds the network from a JSON file that Brax writes beside the weights. It looks only in
  the very folder that you pass.
solutions:
  - cause: >-
      The path is the `save_checkpoint_path` of the run, and not one of its checkpoints.
    fix: >-
      Add the step's folder, whose name is the step padded to 12 digits. The last in sorted order is the
      latest.
    sign: >-
      The folder holds subfolders with numbers for names.
    example: |
      import functools
      import pathlib
      import tempfile
      import warnings

      import jax
      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.training.acme import running_statistics
      from brax.training.agents.ppo import checkpoint
      from brax.training.agents.ppo import networks

      factory = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=(),
                                  mean_kernel_init_fn=jax.nn.initializers.lecun_uniform)
      weights = {"params": {"hidden_0": {"kernel": jnp.ones((2, 2)), "bias": jnp.zeros(2)}}}
      params = running_statistics.init_state(jnp.zeros(2)), weights
      folder = pathlib.Path(tempfile.mkdtemp())
      checkpoint.save(folder, 100, params, checkpoint.network_config(2, 1, False, factory))

      # before
      checkpoint.load_policy(folder)

      # after
      policy = checkpoint.load_policy(max(folder.glob("[0-9]*")))
      assert np.allclose(policy(jnp.ones(2), None)[0], np.tanh(2))
  - cause: >-
      The parameters were saved without Brax's checkpoint module.
    fix: >-
      Build the network with the arguments used in training, and pass the loaded parameters to
      `make_inference_fn`. If training normalised observations, also pass
      `preprocess_observations_fn=running_statistics.normalize`, or the actions are silently wrong.
    sign: >-
      You saved with `model.save_params` or with Orbax directly.
    example: |
      import functools
      import pathlib
      import tempfile
      import warnings

      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.training.acme import running_statistics
      from brax.training.agents.ppo import checkpoint
      from brax.training.agents.ppo import networks

      from brax.io import model

      factory = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=())
      weights = {"params": {"hidden_0": {"kernel": jnp.ones((2, 2)), "bias": jnp.zeros(2)}}}
      params = running_statistics.init_state(jnp.zeros(2)), weights
      folder = pathlib.Path(tempfile.mkdtemp())
      model.save_params(str(folder / "policy"), params)

      # before
      checkpoint.load_policy(folder)

      # after
      make_policy = networks.make_inference_fn(factory(2, 1))
      policy = make_policy(model.load_params(str(folder / "policy")), deterministic=True)
      assert np.allclose(policy(jnp.ones(2), None)[0], np.tanh(2))
tags: [training]
backgroundTag: cache-and-files
