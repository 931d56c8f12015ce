id: environment-is-not-registered
repo: google/brax
slug: environment-is-not-registered
writtenBy: model
errorMessage: "'half_cheetah'"
wordings:
  - "'fetch'"
  - "'grasp'"
  - "'ur5e'"
  - "'acrobot'"
  - "'reacherangle'"
  - "'humanoid_standup'"
errorClass: KeyError
needsEvidence: true
documentation: >-
  `envs.create` and `envs.get_environment` look the name up in a plain dict. Brax 0.14.2 has `ant`,
  `halfcheetah`, `hopper`, `humanoid`, `humanoidstandup`, `inverted_pendulum`, `inverted_double_pendulum`,
  `pusher`, `reacher`, `swimmer`, `walker2d` and the toy `fast`.
solutions:
  - cause: >-
      The name is spelled as elsewhere, or was never registered in this process.
    fix: >-
      Use one of those names, or call `envs.register_environment(name, cls)` first for your own. `fetch`,
      `grasp`, `ur5e`, `acrobot` and `reacherangle` belonged to the first engine and were not ported.
    sign: >-
      The traceback ends at `_envs[env_name]`.
    when: {frames: brax/envs/__init__.py, caller: '_envs[env_name]*'}
    example: |
      import warnings

      warnings.filterwarnings("ignore", "JAXopt|Brax System")  # unrelated notices
      from brax import envs

      # before
      envs.get_environment("half_cheetah")

      # after
      assert envs.get_environment("halfcheetah").action_size == 6
tags: [simulation]
backgroundTag: invalid-option
