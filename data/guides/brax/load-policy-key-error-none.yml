id: load-policy-key-error-none
repo: google/brax
slug: load-policy-key-error-none
writtenBy: model
errorMessage: "None"
errorClass: KeyError
needsEvidence: true
documentation: >-
  Brax 0.14.1 and 0.14.2 save an initialiser that is not set as `null` in a checkpoint's configuration, and
  then look it up by name when they load it. PPO's `mean_kernel_init_fn` is unset by default, so an ordinary
  checkpoint fails. The weights are intact.
symptoms:
  - Brax load_policy fails with KeyError None
solutions:
  - cause: >-
      The configuration holds `"mean_kernel_init_fn": null`.
    fix: >-
      Delete that entry from `ppo_network_config.json` in the checkpoint's folder. The network gets the same
      default back. `checkpoint.load`, which returns only the parameters, is not affected.
    sign: >-
      The traceback ends in Brax's `load_config`.
    when: {frames: brax/training/checkpoint.py, function: load_config}
    example: |
      import json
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

      factory = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=())
      weights = {"params": {"hidden_0": {"kernel": jnp.ones((2, 2)), "bias": jnp.zeros(2)}}}
      params = running_statistics.init_state(jnp.zeros(2)), weights
      folder = pathlib.Path(tempfile.mkdtemp())
      checkpoint.save(folder, 100, params, checkpoint.network_config(2, 1, False, factory))
      path = folder / "000000000100"

      # before
      checkpoint.load_policy(path)

      # after
      file = path / "ppo_network_config.json"
      config = json.loads(file.read_text())
      del config["network_factory_kwargs"]["mean_kernel_init_fn"]
      file.write_text(json.dumps(config))
      policy = checkpoint.load_policy(path)
      assert np.allclose(policy(jnp.ones(2), None)[0], np.tanh(2))
tags: [training]
backgroundTag: cache-and-files
