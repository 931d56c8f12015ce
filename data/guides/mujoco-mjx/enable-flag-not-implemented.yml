id: enable-flag-not-implemented
repo: google-deepmind/mujoco
slug: enable-flag-not-implemented
writtenBy: model
errorMessage: "mjtEnableBit.mjENBL_{flag}"
wordings:
  - "mjtEnableBit.mjENBL_ENERGY"
  - "mjtEnableBit.mjENBL_OVERRIDE"
  - "mjtEnableBit.mjENBL_FWDINV"
errorClass: NotImplementedError
documentation: >-
  The model's `<flag>` element switches on an optional feature that MJX does not have. The message names the
  first such flag.
solutions:
  - cause: >-
      A flag such as `energy`, `fwdinv` or `override` is enabled.
    fix: >-
      Remove it from `<flag>`, or clear its bit in `m.opt.enableflags` before `mjx.put_model`. `energy` and
      `fwdinv` only compute diagnostics. `override` replaces the contact parameters, so copy its `o_` values
      to the geoms if you rely on them.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <option><flag energy="enable"/></option>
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
      m.opt.enableflags &= ~int(mujoco.mjtEnableBit.mjENBL_ENERGY)
      dx = jax.jit(mjx.step)(mjx.put_model(m), mjx.make_data(m))
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
tags: [simulation]
backgroundTag: physics-model
