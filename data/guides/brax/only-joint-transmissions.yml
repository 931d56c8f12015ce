id: "2b276c3a61d4"
repo: google/brax
slug: only-joint-transmissions
writtenBy: model
errorMessage: "Only joint transmission types are supported for actuators."
errorClass: NotImplementedError
documentation: >-
  Brax's own pipelines turn each control into a force on one joint. An actuator of this model acts on a
  site, a tendon or something else.
solutions:
  - cause: >-
      The model has a thruster on a site, as a drone does, or a motor on a tendon.
    fix: >-
      Simulate it with `backend="mjx"`, which has site and tendon transmissions. Take the number of controls
      from `sys.nu`.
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
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/><site name="rotor"/>
          </body>
        </worldbody>
        <actuator><motor site="rotor" gear="0 0 1 0 0 0"/></actuator>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      state = jax.jit(mjx_pipeline.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      state = jax.jit(mjx_pipeline.step)(sys, state, jnp.full(sys.nu, 9.81))
      assert np.allclose(state.qd, 0, atol=1e-6)  # it hovers
tags: [simulation]
backgroundTag: physics-model
