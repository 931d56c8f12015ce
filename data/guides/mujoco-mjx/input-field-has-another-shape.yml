id: "d40774cf6fa8"
repo: google-deepmind/mujoco
slug: input-field-has-another-shape
writtenBy: model
errorMessage: "Input field {field.name} has shape {value.shape}, but output has shape {result_field.shape}"
errorClass: ValueError
documentation: >-
  `mjx.get_data` copies each array into a `mujoco.MjData` of the model that you pass. The field in the
  message has another shape in the `mjx.Data` than that model gives it.
solutions:
  - cause: >-
      The `MjModel` is not the one that the data was made from.
    fix: >-
      Pass the very model that went into `mjx.put_model`. A scene with extra bodies for rendering needs its
      own `MjData`, into which you copy the matching part of `qpos`.
    sign: >-
      The program loads or compiles more than one model.
    example: |
      import jax.numpy as jnp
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
      scene = mujoco.MjModel.from_xml_string(XML.replace("<worldbody>", '<worldbody><geom size="1"/>'))
      dx = mjx.make_data(m).replace(qpos=jnp.array([2.0]))

      # before
      mjx.get_data(scene, dx)

      # after
      assert mjx.get_data(m, dx).qpos.tolist() == [2.0]
  - cause: >-
      `replace` stored an array of the wrong shape, which it does not check.
    fix: >-
      Give the new value the shape of the field that it replaces, such as `(m.nu,)` for `ctrl`.
    sign: >-
      The field is one that you set yourself.
    example: |
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
        <actuator><motor joint="j"/></actuator>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      dx, action = mjx.make_data(m), jnp.array([[0.5]])

      # before
      mjx.get_data(m, dx.replace(ctrl=action))

      # after
      assert mjx.get_data(m, dx.replace(ctrl=action[0])).ctrl.tolist() == [0.5]
  - cause: >-
      MJX 3.3.0 and 3.3.3 to 3.3.6 cannot copy `qLD` back after a step of a sparse model.
    fix: >-
      Upgrade MJX and MuJoCo together. Neither your model nor your data is wrong.
    sign: >-
      The field is `qLD`.
    when: {text: Input field qLD}
    only: {text: Input field qLD}
    install: mujoco-mjx>=3.3.7
references:
  - https://github.com/google-deepmind/mujoco/issues/2508
tags: [simulation]
backgroundTag: shape-mismatch
