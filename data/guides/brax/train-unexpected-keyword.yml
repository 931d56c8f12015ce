id: train-unexpected-keyword
repo: google/brax
slug: train-unexpected-keyword
writtenBy: model
errorMessage: "train() got an unexpected keyword argument '{name}'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The arguments of Brax's `train` functions change between releases, and differ between the algorithms.
  Notebooks and MuJoCo Playground's scripts often pass ones that only some releases have.
solutions:
  - cause: >-
      The argument is newer than the installed Brax.
    fix: >-
      Upgrade Brax. PPO got `restore_checkpoint_path` in 0.10.5, `wrap_env` and `max_grad_norm` in 0.12.0,
      `wrap_env_fn` in 0.12.1, `save_checkpoint_path` in 0.12.2, `vf_loss_coefficient` in 0.14.0 and
      `vision` in 0.14.2.
    sign: >-
      The message names one of these arguments.
    when: [{value: name, holds: [wrap_env, wrap_env_fn, vf_loss_coefficient]}, {value: name, holds: [restore_checkpoint_path, save_checkpoint_path, max_grad_norm, vision], paste: [brax, mujoco_playground, make_inference_fn]}]
    install: brax
  - cause: >-
      `madrona_backend` was removed in Brax 0.14.2.
    fix: >-
      Delete the argument, and pass `vision=True` where it was true. That flag checks that `action_repeat`
      is 1.
    sign: >-
      The message names `madrona_backend`.
    when: {value: name, holds: madrona_backend}
    example: |
      import functools
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|jax.device_put_replicated")  # unrelated notices
      from brax import envs
      from brax.training.agents.ppo import networks
      from brax.training.agents.ppo import train as ppo

      env = envs.get_environment("fast")
      small = functools.partial(networks.make_ppo_networks, policy_hidden_layer_sizes=(), value_hidden_layer_sizes=())
      train = functools.partial(ppo.train, num_timesteps=0, network_factory=small)  # set up, without training

      # before
      train(env, episode_length=100, madrona_backend=False)

      # after
      make_policy, params, _ = train(env, episode_length=100)
      action, _ = make_policy(params, deterministic=True)(jnp.zeros(2), None)
      assert action.tolist() == [0.0]
references:
  - https://github.com/google/brax/issues/650
tags: [training]
backgroundTag: version-mismatch
