id: brax-has-no-config-or-qp
repo: google/brax
slug: brax-has-no-config-or-qp
writtenBy: model
errorMessage: "module 'brax' has no attribute 'Config'"
wordings:
  - "module 'brax' has no attribute 'QP'"
  - "cannot import name 'jumpy' from 'brax'"
  - "cannot import name 'QP' from 'brax'"
  - "No module named 'brax.physics'"
  - "No module named 'brax.jumpy'"
errorClass: AttributeError
documentation: >-
  `brax.Config`, `brax.QP`, `brax.jumpy` and `brax.physics` belong to Brax 0.1.2 and earlier, which
  described a system in a protocol buffer. Since 0.9.0 a system is loaded from MuJoCo's XML.
solutions:
  - cause: >-
      The code was written for Brax's first engine.
    fix: >-
      Describe the system in MJCF, load it with `mjcf.loads`, and make its state with a pipeline's `init`.
      Positions and rotations that were in `QP` are in `state.x`, and velocities in `state.xd`. From 0.9.0
      to 0.12.3 the old names are still available in Brax's `v1` package.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf

      import brax

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 1">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""

      # before
      brax.Config(dt=0.01)

      # after
      sys = mjcf.loads(XML)
      state = jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert state.x.pos.tolist() == [[0, 0, 1]]
tags: [simulation]
backgroundTag: removed-api
