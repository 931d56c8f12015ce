id: brax-lacks-a-name
repo: google/brax
slug: brax-lacks-a-name
writtenBy: model
errorMessage: "module 'brax' has no attribute '{name}'"
wordings:
  - "module 'brax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'brax'"
  - "cannot import name '{name}' from 'brax.io'"
  - "cannot import name '{name}' from 'brax.envs'"
  - "cannot import name '{name}' from 'brax.training'"
  - "cannot import name '{name}' from 'brax.training.{submodule}'"
  - "cannot import name '{name}' from 'brax.v1'"
  - "No module named 'brax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Brax has no such name or module. Much moved when 0.9.0 replaced the physics engine. Also,
  `import brax` alone does not load subpackages such as `envs` and `training`.
solutions:
  - cause: >-
      The code dates from another release of Brax, or uses a subpackage that it never imported.
    fix: >-
      Import the name from the module that holds it in your Brax, which pasting the error helps to find.
      `Env` and `State` for environments are in `brax.envs.base`, which was `env` until 0.9.0, and the
      wrappers for training are in `brax.envs.wrappers.training`.
    example: |
      import warnings

      warnings.filterwarnings("ignore", "JAXopt")  # an unrelated notice
      import brax.envs

      # before
      State = brax.envs.env.State

      # after
      State = brax.envs.base.State
      state = State(pipeline_state=None, obs=0.0, reward=0.0, done=0.0)
      assert state.replace(reward=1.5).reward == 1.5
tags: [simulation]
backgroundTag: missing-name
