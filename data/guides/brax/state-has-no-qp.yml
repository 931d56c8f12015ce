id: state-has-no-qp
repo: google/brax
slug: state-has-no-qp
writtenBy: model
errorMessage: "'State' object has no attribute 'qp'"
errorClass: AttributeError
documentation: >-
  An environment's state held its physics as `qp` in Brax's first engine. Since 0.9.0 the field is
  `pipeline_state`, and has another layout.
solutions:
  - cause: >-
      A rollout or a reward is taken from an old example.
    fix: >-
      Use `state.pipeline_state`: `qp.pos` and `qp.rot` become its `x.pos` and `x.rot`, and `qp.vel` and
      `qp.ang` its `xd.vel` and `xd.ang`. These have rows only for links that can move, so check any index
      that you carry over.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax import envs

      env = envs.get_environment("fast")
      state = env.step(env.reset(jax.random.PRNGKey(0)), jnp.ones(1))

      # before
      state.qp.vel

      # after
      assert np.allclose(state.pipeline_state.xd.vel, 0.02)
tags: [simulation]
backgroundTag: removed-api
