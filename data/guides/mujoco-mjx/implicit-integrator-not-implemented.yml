id: implicit-integrator-not-implemented
repo: google-deepmind/mujoco
slug: implicit-integrator-not-implemented
writtenBy: model
errorMessage: "mjtIntegrator.mjINT_IMPLICIT"
errorClass: NotImplementedError
documentation: >-
  MJX's JAX implementation has the Euler, RK4 and `implicitfast` integrators. The one named in the message
  is not among them.
solutions:
  - cause: >-
      The model has `<option integrator="implicit">`.
    fix: >-
      Use `implicitfast`. It still integrates damping and actuator velocity terms implicitly, but not the
      Coriolis and centripetal forces, so check bodies that spin fast.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <option integrator="implicit"/>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m.opt.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
      dx = jax.jit(mjx.step)(mjx.put_model(m), mjx.make_data(m))
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
tags: [simulation]
backgroundTag: physics-model
