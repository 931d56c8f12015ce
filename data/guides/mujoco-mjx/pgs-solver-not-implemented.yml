id: pgs-solver-not-implemented
repo: google-deepmind/mujoco
slug: pgs-solver-not-implemented
writtenBy: model
errorMessage: "mjtSolver.mjSOL_PGS"
errorClass: NotImplementedError
documentation: >-
  MJX solves constraints with the Newton or the conjugate gradient method. The model asks for projected
  Gauss-Seidel, and the message is only that solver's name.
solutions:
  - cause: >-
      The model has `<option solver="PGS">`, as Gymnasium's humanoid does.
    fix: >-
      Set `m.opt.solver` to Newton or CG before `mjx.put_model`. Review `iterations` too, since its value
      was chosen for PGS.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <option solver="PGS"/>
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
      m.opt.solver = mujoco.mjtSolver.mjSOL_NEWTON
      dx = jax.jit(mjx.step)(mjx.put_model(m), mjx.make_data(m))
      assert np.isclose(dx.qvel[0], -9.81 * m.opt.timestep)
references:
  - https://github.com/google-deepmind/mujoco/issues/1149
tags: [simulation]
backgroundTag: physics-model
