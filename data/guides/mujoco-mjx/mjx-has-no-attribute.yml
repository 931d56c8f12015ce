id: mjx-has-no-attribute
repo: google-deepmind/mujoco
slug: mjx-has-no-attribute
writtenBy: model
errorMessage: "module 'mujoco.mjx' has no attribute '{name}'"
wordings:
  - "module 'mujoco.mjx.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'mujoco.mjx'"
  - "cannot import name '{name}' from 'mujoco.mjx.{submodule}'"
  - "No module named 'mujoco.mjx.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed MJX has no such name or module. It may have been removed, be newer than your release, or
  belong to MuJoCo's own bindings.
solutions:
  - cause: >-
      The code expects another release of MJX, or reaches into its private files.
    fix: >-
      Use what `mujoco.mjx` itself exports, and paste the error to find the releases of MJX that have the
      name. If you change release, move `mujoco` and `mujoco-mjx` together.
  - cause: >-
      MuJoCo's spelling is used for one of MJX's functions.
    fix: >-
      Drop the `mj_` prefix and write the rest in snake case: `mjx.step`, `mjx.forward`, `mjx.com_pos`. Not
      every function has a counterpart, and those that do return new data.
    sign: >-
      The name starts with `mj_`.
    when: {value: name, holds: 'mj_*'}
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
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      mjx.mj_step(mx, dx)

      # after
      dx = jax.jit(mjx.step)(mx, dx)
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
  - cause: >-
      `device_put` and `device_get_into` were removed in 3.1.5.
    fix: >-
      Call `mjx.put_model(m)` or `mjx.put_data(m, d)` for the first, and `mjx.get_data_into(d, m, dx)` for
      the second. The functions for data now need the model too.
    sign: >-
      The name starts with `device_`.
    when: {value: name, holds: [device_put, device_get_into]}
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      d.qpos[0] = 2

      # before
      mjx.device_put(d)

      # after
      assert mjx.put_data(m, d).qpos.tolist() == [2.0]
tags: [simulation]
backgroundTag: removed-api
