id: "745d36e96222"
repo: google/brax
slug: checkpoint-path-does-not-exist
writtenBy: model
errorMessage: "checkpoint path does not exist: {path.as_posix()}"
errorClass: ValueError
shared: true
documentation: >-
  Brax found nothing at the path given as `restore_checkpoint_path` or to `checkpoint.load`. It does not
  fall back to a fresh start.
solutions:
  - cause: >-
      The step's folder is named otherwise, or nothing has been saved yet.
    fix: >-
      Pass a folder that exists, as an absolute path: step 100 is saved as `000000000100`. Training rounds
      the steps up, so list the folders and do not compute the name from `num_timesteps`. On a first run,
      pass `None`.
    example: |
      import functools
      import pathlib
      import tempfile
      import warnings

      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.training.acme import running_statistics
      from brax.training.agents.ppo import checkpoint
      from brax.training.agents.ppo import networks

      factory = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=())
      weights = {"params": {"hidden_0": {"kernel": jnp.ones((2, 2)), "bias": jnp.zeros(2)}}}
      params = running_statistics.init_state(jnp.zeros(2)), weights
      folder = pathlib.Path(tempfile.mkdtemp())
      checkpoint.save(folder, 100, params, checkpoint.network_config(2, 1, False, factory))

      # before
      checkpoint.load(folder / "100")

      # after
      restored = checkpoint.load(max(folder.glob("[0-9]*")))
      assert restored[1]["params"]["hidden_0"]["kernel"].tolist() == [[1, 1], [1, 1]]
tags: [training]
backgroundTag: cache-and-files
