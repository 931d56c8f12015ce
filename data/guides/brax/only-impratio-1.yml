id: "e6f1a50b8cb7"
repo: google/brax
slug: only-impratio-1
writtenBy: model
errorMessage: "Only impratio=1 is supported."
errorClass: NotImplementedError
documentation: >-
  `impratio` makes friction stiffer than the normal force in MuJoCo's contact model, to keep feet and
  fingers from creeping. Brax's own three pipelines have no such setting.
solutions:
  - cause: >-
      `<option>` has an `impratio` other than 1.
    fix: >-
      Run the model with `backend="mjx"`. Removing the attribute gets past the check as well, at the price
      of the slip that it was set to prevent.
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
        <option impratio="10"/>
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
      assert np.allclose(state.qacc, [-9.81]) and sys.opt.impratio == 10
tags: [simulation]
backgroundTag: physics-model
