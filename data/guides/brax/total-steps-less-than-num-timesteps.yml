id: total-steps-less-than-num-timesteps
repo: google/brax
slug: total-steps-less-than-num-timesteps
writtenBy: model
errorMessage: "assert total_steps >= num_timesteps"
errorClass: AssertionError
shared: true
symptoms:
  - Brax PPO fails at the very end of a long run
  - the step count turns negative during PPO training
documentation: >-
  When training ends, Brax compares its step counter with `num_timesteps`. Up to 0.12.1, PPO keeps that
  counter in an `int32`, which wraps around after 2,147,483,647 steps. The training itself has run in full,
  but `train` raises before it returns the parameters.
needs: an old release
solutions:
  - cause: >-
      The run is longer than about 2.1 billion steps, so the counter overflowed.
    fix: >-
      Upgrade Brax, whose counter now has 64 bits. Whatever `policy_params_fn` saved at the last evaluation
      is the finished policy, though its step number is wrong. On the old release, keep `num_timesteps`
      well below 2**31: it is rounded up to whole epochs.
    install: brax>=0.12.2
references:
  - https://github.com/google-deepmind/mujoco_playground/issues/52
tags: [training]
backgroundTag: value-out-of-range
