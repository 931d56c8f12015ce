id: "6c8388a471ff"
repo: google-deepmind/mujoco
slug: discrete-inverse-with-rk4
writtenBy: model
errorMessage: "discrete inverse dynamics is not supported by RK4 integrator"
errorClass: RuntimeError
documentation: >-
  With the `invdiscrete` flag, `mjx.inverse` takes `qacc` as the change of velocity over one step and undoes
  the integrator. It can undo Euler and `implicitfast`, but not the four stages of RK4.
solutions:
  - cause: >-
      The model enables `invdiscrete` and integrates with RK4.
    fix: >-
      Turn the flag off, and supply continuous-time accelerations, such as the `qacc` of `mjx.forward`. If
      you only have differences of velocities, record them with Euler or `implicitfast`.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <option integrator="RK4"><flag invdiscrete="enable"/></option>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      jax.jit(mjx.inverse)(mx, dx)

      # after
      m.opt.enableflags &= ~int(mujoco.mjtEnableBit.mjENBL_INVDISCRETE)
      dx = jax.jit(mjx.inverse)(mjx.put_model(m), dx)
      assert np.allclose(dx.qfrc_inverse, [9.81])  # the force that holds the body still
tags: [simulation]
backgroundTag: physics-model
