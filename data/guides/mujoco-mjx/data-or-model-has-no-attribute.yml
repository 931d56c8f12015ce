id: "2aa9380d1ac8"
repo: google-deepmind/mujoco
slug: data-or-model-has-no-attribute
writtenBy: model
errorMessage: "'{type(self).__name__}' object has no attribute '{name}'"
wordings:
  - "'Data' object has no attribute '{name}'"
  - "'Model' object has no attribute '{name}'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  `mjx.Model` and `mjx.Data` have most of the arrays of MuJoCo's structs, but not all, and none of their
  look-ups by name. Which fields exist also depends on the release.
solutions:
  - cause: >-
      The code uses named access, such as `data.body("torso")`, on an MJX object.
    fix: >-
      Look the index up once on the `mujoco.MjModel`, and use it on MJX's arrays:
      `dx.xpos[m.body("torso").id]`. For a joint, index `qpos` with its `qposadr` and not its id.
    sign: >-
      The missing name is a kind of element, such as `body`, `joint` or `sensor`.
    when: {value: name, holds: [body, joint, geom, site, sensor, actuator, camera, tendon, keyframe], text: [Data, Model], frames: mujoco/mjx/_src/types.py}
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 1">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      mujoco.mj_forward(m, d)
      dx = mjx.put_data(m, d)

      # before
      dx.body("b").xpos

      # after
      assert dx.xpos[m.body("b").id].tolist() == [0, 0, 1]
  - cause: >-
      The code reads the mass matrix as `qM`, which 4.2.0 does not have.
    fix: >-
      Call `mjx.full_m(mx, dx)`, which returns the dense matrix however it is stored.
    sign: >-
      The missing name is `qM`.
    when: {value: name, holds: qM, text: Data, frames: mujoco/mjx/_src/types.py}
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
      mujoco.mj_forward(m, d)
      mx, dx = mjx.put_model(m), mjx.put_data(m, d)

      # before
      dx.qM

      # after
      assert mjx.full_m(mx, dx).tolist() == [[1.0]]
  - cause: >-
      The code, often MuJoCo Playground, was written for a newer MJX.
    fix: >-
      Upgrade MJX together with MuJoCo. `_impl` first appears in 3.3.3.
    sign: >-
      The missing name is `_impl`.
    when: {text: ["'Data' object has no attribute '_impl'", "'Model' object has no attribute '_impl'"]}
    install: mujoco-mjx>=3.3.3
references:
  - https://github.com/google-deepmind/mujoco_playground/issues/158
tags: [simulation]
backgroundTag: wrong-argument-type
