id: "ecd4903d26da"
repo: google-deepmind/mujoco
slug: too-many-contacts-for-put-data
writtenBy: model
errorMessage: "d.{name} too high, d.{name} = {d_val}, model = {val}"
wordings:
  - "d.ncon too high, d.ncon = {d_val}, model = {val}"
  - "unable to place Contact[{i}], no space in condim {di}"
errorClass: ValueError
documentation: >-
  An `mjx.Data` has a fixed number of slots for contacts and constraints, worked out from the model. The
  `MjData` given to `mjx.put_data` holds more than fit.
solutions:
  - cause: >-
      `max_contact_points` or `max_geom_pairs` in the model's `<custom>` section is lower than this state
      needs.
    fix: >-
      Raise or remove that limit. It also drops contacts at every step of MJX, so a state that does not fit
      would be simulated with too few. More slots make each step slower.
    sign: >-
      The model sets one of those two numbers.
    example: |
      import mujoco
      import numpy as np
      from mujoco import mjx

      XML = """<mujoco>
        <custom><numeric name="max_contact_points" data="1"/></custom>
        <worldbody>
          <geom name="floor" type="plane" size="1 1 1"/>
          <body name="b">
            <freejoint/><geom type="box" size="0.1 0.1 0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      mujoco.mj_forward(m, d)

      # before
      mjx.put_data(m, d)

      # after
      m.numeric("max_contact_points").data = 4
      assert np.allclose(mjx.put_data(m, d)._impl.contact.dist, d.contact.dist)
  - cause: >-
      Only the positions and velocities were meant to be copied.
    fix: >-
      Start from `mjx.make_data(m)` and `replace` the state: `qpos`, `qvel`, and `act`, `ctrl` or the mocap
      poses if you use them. MJX finds its own contacts, within its limits, at the next step.
    sign: >-
      You set up a starting pose in MuJoCo and ran `mj_forward` or `mj_step` on it.
    example: |
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <custom><numeric name="max_contact_points" data="1"/></custom>
        <worldbody>
          <geom name="floor" type="plane" size="1 1 1"/>
          <body name="b">
            <freejoint/><geom type="box" size="0.1 0.1 0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      mujoco.mj_forward(m, d)

      # before
      mjx.put_data(m, d)

      # after
      dx = mjx.make_data(m).replace(qpos=jnp.array(d.qpos), qvel=jnp.array(d.qvel))
      assert dx.qpos.tolist() == [0, 0, 0, 1, 0, 0, 0]
tags: [simulation]
backgroundTag: physics-model
