id: "69a6ed41d51a"
repo: google/brax
slug: only-fixed-actuator-gain
writtenBy: model
errorMessage: "Only actuator_gaintype in [0] is supported."
errorClass: NotImplementedError
documentation: >-
  Gain type 0 is MuJoCo's `fixed`, a constant factor on the control. A `<damper>` or an actuator with
  `gaintype="affine"` has a gain that depends on the state, which only the `mjx` backend computes.
solutions:
  - cause: >-
      An actuator's gain varies with its length or velocity.
    fix: >-
      Switch the environment to `backend="mjx"`. Forcing the type to `fixed` would load, but would turn a
      damper into a different actuator.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `|np.append")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf
      from brax.mjx import pipeline as mjx_pipeline

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
        <actuator><damper joint="j" kv="2" ctrlrange="0 1"/></actuator>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      state = jax.jit(mjx_pipeline.init)(sys, sys.init_q, jnp.ones(1), ctrl=jnp.ones(1))
      assert state.qfrc_actuator.tolist() == [-2.0]
tags: [simulation]
backgroundTag: physics-model
