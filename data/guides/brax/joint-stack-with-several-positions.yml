id: "b5ed793b38bd"
repo: google/brax
slug: joint-stack-with-several-positions
writtenBy: model
errorMessage: "invalid joint stack: only one joint position allowed"
errorClass: RuntimeError
documentation: >-
  Brax treats all joints of one body as a single joint with several axes, and that needs one common anchor.
  Two joints of a body in this model differ in `pos`.
solutions:
  - cause: >-
      A body has several `<joint>` elements at different places.
    fix: >-
      Give them the same `pos` if the odd ones are slide joints, whose anchor has no effect on the motion.
      Hinges at different places need a body each, or the `mjx` backend.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint type="slide" axis="1 0 0" pos="0 0 -1"/>
            <joint type="hinge" axis="0 1 0"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      sys = mjcf.loads(XML.replace(' pos="0 0 -1"', ""))
      state = jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert np.allclose(state.mass_mx, np.diag([1, 0.004]), atol=1e-6)
tags: [simulation]
backgroundTag: physics-model
