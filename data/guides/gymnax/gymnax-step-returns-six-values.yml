id: gymnax-step-returns-six-values
repo: RobertTLange/gymnax
slug: gymnax-step-returns-six-values
writtenBy: model
errorMessage: "too many values to unpack (expected 5)"
wordings:
  - "too many values to unpack (expected 5, got 6)"
errorClass: ValueError
needsEvidence: true
documentation: >-
  Since Gymnax 1.0, `env.step` returns `obs, state, reward, terminated, truncated, info`. Releases up to 0.0.9
  returned five values, with one `done` for both ways that an episode can end.
triggerScenarios: A training script or wrapper written for Gymnax 0.0.9 runs in a new environment.
solutions:
  - cause: The code unpacks the five values of the older interface.
    fix: >-
      Unpack six values and set `done = terminated | truncated`. Taking `terminated` alone for `done` misses
      the time limit, at which the environment also resets. For code that you cannot change,
      `gymnax.wrappers.LegacyStepAPIWrapper` restores the old form; put it outside Gymnax's own wrappers, which
      expect six values.
    sign: The line calls `step` on a Gymnax environment.
    when: {source: '*env.step', paste: [gymnax, env_params, env_state]}
    example: |
      import gymnax
      import jax

      env, env_params = gymnax.make("CartPole-v1")
      env_params = env_params.replace(max_steps_in_episode=1)
      reset_key, key = jax.random.split(jax.random.key(0))
      obs, state = env.reset(reset_key, env_params)

      # before
      obs, state, reward, done, info = env.step(key, state, 1, env_params)

      # after
      obs, state, reward, terminated, truncated, info = env.step(key, state, 1, env_params)
      done = terminated | truncated
      assert done and not terminated and state.time == 0
backgroundTag: version-mismatch
