id: "c58cb26e7241"
repo: google/brax
slug: only-pyramidal-cone
writtenBy: model
errorMessage: "Only pyramidal cone friction is supported."
errorClass: NotImplementedError
documentation: >-
  The model asks for elliptic friction cones with `<option cone="elliptic">`. Of Brax's backends, only `mjx`
  has them.
solutions:
  - cause: >-
      A model tuned for MuJoCo runs on the `generalized`, `spring` or `positional` backend.
    fix: >-
      Choose `backend="mjx"`, which keeps the friction model. If you remove `cone` instead, sliding contacts
      behave differently, and an `impratio` beside it has to go too.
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
        <option cone="elliptic"/>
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
      assert np.allclose(state.qacc, [-9.81])
tags: [simulation]
backgroundTag: physics-model
