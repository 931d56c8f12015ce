id: "8e637bf92a05"
repo: google/brax
slug: dictionary-observations-not-implemented
writtenBy: model
errorMessage: "Dictionary observations not implemented in SAC"
wordings:
  - "Dictionary observations not implemented in APG"
  - "Dictionary observations not implemented in ARS"
  - "Dictionary observations not implemented in ES"
errorClass: NotImplementedError
documentation: >-
  Brax's SAC, APG, ARS and ES take an observation only as one array. PPO also takes a dict, such as one with
  `state` and `privileged_state`.
solutions:
  - cause: >-
      The environment returns a dict of observations.
    fix: >-
      Wrap it so that `reset` and `step` return one entry, and `observation_size` is that entry's length; or
      train with PPO. SAC's critic then sees only what the policy sees. Do not join in privileged entries
      that the policy will lack when it is deployed.
    example: |
      import functools
      import warnings

      import jax

      warnings.filterwarnings("ignore", "JAXopt|jax.device_put_replicated")  # unrelated notices
      from brax import envs
      from brax.training.agents.sac import train as sac

      env = envs.get_environment("fast", obs_mode="dict_state")
      small = functools.partial(sac.sac_networks.make_sac_networks, hidden_layer_sizes=())
      train = functools.partial(sac.train, episode_length=2, batch_size=2, num_eval_envs=1, network_factory=small)

      # before
      train(env, num_timesteps=2)

      # after
      class StateOnly(envs.Wrapper):
          def reset(self, rng):
              state = self.env.reset(rng)
              return state.replace(obs=state.obs["state"])

          def step(self, state, action):
              state = self.env.step(state, action)
              return state.replace(obs=state.obs["state"])

          @property
          def observation_size(self):
              return self.reset(jax.random.PRNGKey(0)).obs.shape[-1]

      _, _, metrics = train(StateOnly(env), num_timesteps=2)
      assert metrics["eval/avg_episode_length"] == 2
tags: [training]
