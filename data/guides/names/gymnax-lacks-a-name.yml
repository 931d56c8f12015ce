id: gymnax-lacks-a-name
repo: RobertTLange/gymnax
slug: gymnax-lacks-a-name
writtenBy: model
errorMessage: "module 'gymnax' has no attribute '{name}'"
wordings:
  - "module 'gymnax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'gymnax'"
  - "cannot import name '{name}' from 'gymnax.{submodule}'"
  - "No module named 'gymnax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Gymnax has no such name or module. It has only a part of Gymnasium's names, and keeps its
  spaces in `gymnax.environments.spaces`.
solutions:
  - cause: >-
      The name is from another release of Gymnax, or from Gymnasium.
    fix: >-
      Import it from where your Gymnax keeps it. `gymnax.make` builds environments, `gymnax.wrappers` exists
      from 0.0.6, and test helpers such as `np_state_to_jax` left `utils` after 0.0.8.
    example: |
      import gymnax

      # before
      env, params = gymnax.environments.make("CartPole-v1")

      # after
      env, params = gymnax.make("CartPole-v1")
      assert env.num_actions == 2 and params.max_steps_in_episode == 500
tags: [deprecations]
backgroundTag: missing-name
