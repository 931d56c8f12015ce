id: "e5941cacb0ec"
repo: google/brax
slug: geom-priority-not-supported
writtenBy: model
errorMessage: "geom_priority parameter not supported."
wordings:
  - "geom_solmix parameter not supported."
errorClass: NotImplementedError
documentation: >-
  `priority` and `solmix` decide whose contact parameters count when two geoms touch. Brax's `generalized`,
  `spring` and `positional` pipelines accept them only if all geoms have the same value.
solutions:
  - cause: >-
      Some geoms, typically the feet, have a `priority` or `solmix` of their own.
    fix: >-
      Keep the model and select `backend="mjx"`. If you delete the attribute, give the floor the feet's
      `friction`, `solref` and `solimp`, or the contact gets a mix of both.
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
          <geom type="plane" size="1 1 1"/>
          <body name="b" pos="0 0 1">
            <joint type="slide"/><geom size="0.1" priority="1" friction="0.3"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      state = jax.jit(mjx_pipeline.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert np.isclose(state.contact.friction[0, 0], 0.3)
tags: [simulation]
backgroundTag: physics-model
