id: "6485d1505c94"
repo: google/brax
slug: only-euler-integration
writtenBy: model
errorMessage: "Only euler integration is supported."
errorClass: NotImplementedError
documentation: >-
  Brax's `generalized`, `spring` and `positional` pipelines each have one built-in integrator, and refuse a
  model that names any but Euler. The check runs when the state is initialised, or before Brax 0.10.0 when
  the model is loaded.
solutions:
  - cause: >-
      The model sets `integrator` to `RK4` or `implicitfast`, and runs on one of those pipelines.
    fix: >-
      Pass `backend="mjx"` to the environment, or use `brax.mjx.pipeline`; it honours both integrators.
      Deleting the attribute also works, but a model tuned for them may need a smaller time step.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `|np.append")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf
      from brax.mjx import pipeline as mjx_pipeline

      XML = """<mujoco>
        <option integrator="RK4"/>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      state = jax.jit(mjx_pipeline.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      state = jax.jit(mjx_pipeline.step)(sys, state, jnp.zeros(0))
      assert np.isclose(state.q[0], -0.5 * 9.81 * 0.002**2)  # exact; Euler gives twice this
references:
  - https://github.com/google-deepmind/mujoco/issues/1442
  - https://github.com/google-deepmind/mujoco/issues/1461
tags: [simulation]
backgroundTag: physics-model
