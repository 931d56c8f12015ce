id: mujoco-struct-given-to-mjx
repo: google-deepmind/mujoco
slug: mujoco-struct-given-to-mjx
writtenBy: model
errorMessage: "'mujoco._structs.MjData' object has no attribute '_impl'"
wordings:
  - "'mujoco._structs.MjData' object has no attribute 'impl'"
  - "'mujoco._structs.MjData' object has no attribute 'replace'"
  - "'mujoco._structs.MjData' object has no attribute 'tree_replace'"
  - "'mujoco._structs.MjModel' object has no attribute '_impl'"
  - "'mujoco._structs.MjModel' object has no attribute 'impl'"
  - "'mujoco._structs.MjModel' object has no attribute 'replace'"
  - "'mujoco._structs.MjModel' object has no attribute 'tree_replace'"
errorClass: AttributeError
documentation: >-
  MJX's functions compute on `mjx.Model` and `mjx.Data`, which are pytrees of JAX arrays. This call got
  MuJoCo's own `MjModel` or `MjData`, which are C structs.
solutions:
  - cause: >-
      The model or the data was never converted.
    fix: >-
      Convert them with `mx = mjx.put_model(m)` and `dx = mjx.put_data(m, d)`, and pass those. Keep the
      result, as in `dx = mjx.step(mx, dx)`: unlike `mj_step`, it changes nothing in place.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      mx = mjx.put_model(m)

      # before
      mjx.step(mx, d)

      # after
      dx = jax.jit(mjx.step)(mx, mjx.put_data(m, d))
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
tags: [simulation]
backgroundTag: wrong-argument-type
