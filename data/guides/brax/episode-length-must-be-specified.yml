id: "93e575090130"
repo: google/brax
slug: episode-length-must-be-specified
writtenBy: model
errorMessage: "episode_length must be specified in ppo.train"
errorClass: ValueError
documentation: >-
  `ppo.train` wraps the environment so that episodes are cut off and reset, and has no default for their
  length. It does not take the length from the environment.
solutions:
  - cause: >-
      The call has no `episode_length`.
    fix: >-
      Pass `episode_length`, counted in steps of the environment. If you have already wrapped the
      environment for batches, episodes and resets, add `wrap_env=False`; the evaluation still needs the
      length.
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
      train(env)

      # after
      make_policy, params, _ = train(env, episode_length=100)
      action, _ = make_policy(params, deterministic=True)(jnp.zeros(2), None)
      assert action.tolist() == [0.0]
tags: [training]
