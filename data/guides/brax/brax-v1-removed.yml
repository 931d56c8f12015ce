id: brax-v1-removed
repo: google/brax
slug: brax-v1-removed
writtenBy: model
errorMessage: "No module named 'brax.v1'"
wordings:
  - "cannot import name 'v1' from 'brax'"
errorClass: ModuleNotFoundError
documentation: >-
  Brax 0.9.0 replaced its first engine and moved it to `brax.v1`, with `jumpy` and `physics`. Brax 0.12.4
  deleted that package.
solutions:
  - cause: >-
      The code uses the first engine, or imports it without needing it.
    fix: >-
      Port it to `brax.envs` and `brax.io`, with `jax.numpy` for `jumpy`. The physics and the observations
      differ, so old policies and scores do not carry over. To reproduce them, stay on Brax 0.12.3 or
      earlier, with a JAX of that time.
    install: brax<0.12.4
    example: |
      import warnings

      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt|Brax System")  # unrelated notices
      from brax import envs

      # before
      from brax.v1 import envs

      # after
      env = envs.get_environment("inverted_pendulum")
      assert env.action_size == 1 and np.isclose(env.dt, 0.04)
references:
  - https://github.com/google/brax/issues/572
  - https://github.com/jiawei-ren/diffmimic/issues/9
  - https://github.com/talmolab/track-mjx/pull/107
tags: [simulation]
backgroundTag: removed-api
