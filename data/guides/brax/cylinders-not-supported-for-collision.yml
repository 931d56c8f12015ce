id: "42014579d529"
repo: google/brax
slug: cylinders-not-supported-for-collision
writtenBy: model
errorMessage: "Cylinders of half-length>0.001 are not supported for collision."
errorClass: NotImplementedError
documentation: >-
  Outside the `mjx` backend, Brax lets a cylinder collide only if it is a flat disc. The check covers every
  cylinder whose collisions are on, even with nothing to hit.
solutions:
  - cause: >-
      A link or a wheel has a cylinder as its collision geom.
    fix: >-
      Make it a capsule, or give it `contype="0" conaffinity="0"` if it is only for show. A capsule adds a
      half sphere at each end, so reduce the half-length by the radius and fix the `mass`.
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
            <joint type="slide"/><geom type="cylinder" size="0.1 0.3" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      sys = mjcf.loads(XML.replace('cylinder" size="0.1 0.3', 'capsule" size="0.1 0.2'))
      state = jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert np.allclose(state.mass_mx, [[1.0]]) and np.isclose(sys.geom_rbound[0], 0.3)
tags: [simulation]
backgroundTag: physics-model
