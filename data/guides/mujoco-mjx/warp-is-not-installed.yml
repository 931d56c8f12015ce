id: "6d8e9cc1ca22"
repo: google-deepmind/mujoco
slug: warp-is-not-installed
writtenBy: model
errorMessage: "warp-lang is not installed. Cannot use WARP implementation of MJX."
errorClass: RuntimeError
documentation: >-
  `impl="warp"` runs the physics on NVIDIA Warp, which a plain install of MJX leaves out. The lines `Failed
  to import warp` at import have the same origin, and are harmless if you use the JAX implementation.
symptoms:
  - Failed to import warp
  - Failed to import mujoco_warp
solutions:
  - cause: >-
      The call or an environment's configuration selects Warp.
    fix: >-
      Install it with `pip install "mujoco-mjx[warp]"`, which picks the release of Warp that your MJX is
      built for, or pass `impl="jax"`. The model and the data must be given the same `impl`.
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

      # before
      mjx.put_model(m, impl="warp")

      # after
      mx, dx = mjx.put_model(m, impl="jax"), mjx.make_data(m, impl="jax")
      dx = jax.jit(mjx.step)(mx, dx)
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
tags: [simulation]
