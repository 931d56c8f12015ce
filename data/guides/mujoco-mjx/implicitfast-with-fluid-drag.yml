id: "32ea4c45919c"
repo: google-deepmind/mujoco
slug: implicitfast-with-fluid-drag
writtenBy: model
errorMessage: "implicitfast not implemented for fluid drag."
wordings:
  - "fluid drag not supported for implicitfast"
errorClass: NotImplementedError
documentation: >-
  `implicitfast` needs the derivative of every force with respect to velocity, and MJX's JAX implementation
  has none for fluid forces. Any `density`, `viscosity` or `wind` in `<option>` turns those on.
solutions:
  - cause: >-
      The model combines `implicitfast` with a surrounding medium.
    fix: >-
      Switch to the Euler or RK4 integrator, which keeps the drag; strong drag or stiff actuators may then
      need a smaller time step. If the medium does not matter, set all three options to zero and keep
      `implicitfast`.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <option integrator="implicitfast" viscosity="0.1" gravity="0 0 0"/>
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
      m.opt.integrator = mujoco.mjtIntegrator.mjINT_EULER
      d = mujoco.MjData(m)
      d.qvel[0] = 1
      dx = jax.jit(mjx.step)(mjx.put_model(m), mjx.put_data(m, d))
      mujoco.mj_step(m, d)
      assert dx.qvel[0] < 1 and np.allclose(dx.qvel, d.qvel)
tags: [simulation]
backgroundTag: physics-model
