id: "ec706856d4a7"
repo: google/brax
slug: min-replay-size-exceeds-timesteps
writtenBy: model
errorMessage: "No training will happen because min_replay_size >= num_timesteps"
errorClass: ValueError
documentation: >-
  SAC first fills its replay buffer with `min_replay_size` steps, and these count towards `num_timesteps`.
  None would be left for learning.
solutions:
  - cause: >-
      `num_timesteps` was cut for a short trial, or to 0 to get only the policy function.
    fix: >-
      Lower `min_replay_size` well below `num_timesteps`. The filling is rounded up to a multiple of
      `num_envs`, and must fit too. For inference alone, skip `train` and call `make_inference_fn` from
      SAC's `networks` module.
    example: |
      import functools
      import warnings

      import jax

      warnings.filterwarnings("ignore", "JAXopt|jax.device_put_replicated")  # unrelated notices
      from brax import envs
      from brax.training.agents.sac import train as sac

      env = envs.get_environment("fast")
      small = functools.partial(sac.sac_networks.make_sac_networks, hidden_layer_sizes=())
      train = functools.partial(sac.train, episode_length=2, batch_size=2, num_eval_envs=1, network_factory=small)

      # before
      train(env, num_timesteps=4, min_replay_size=8192)

      # after
      _, _, metrics = train(env, num_timesteps=4, min_replay_size=2)
      assert metrics["training/buffer_current_size"] > 2
tags: [training]
backgroundTag: conflicting-arguments
