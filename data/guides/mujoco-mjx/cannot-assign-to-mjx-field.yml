id: cannot-assign-to-mjx-field
repo: google-deepmind/mujoco
slug: cannot-assign-to-mjx-field
writtenBy: model
errorMessage: "cannot assign to field 'qpos'"
wordings:
  - "cannot assign to field 'qvel'"
  - "cannot assign to field 'ctrl'"
  - "cannot assign to field 'qfrc_applied'"
  - "cannot assign to field 'xfrc_applied'"
  - "cannot assign to field 'mocap_pos'"
  - "cannot assign to field 'geom_friction'"
  - "cannot assign to field 'body_mass'"
errorClass: FrozenInstanceError
needsEvidence: true
documentation: >-
  `mjx.Data` and `mjx.Model` are frozen dataclasses. The assignments that work on MuJoCo's structs do not
  carry over.
solutions:
  - cause: >-
      A field of the data or the model is set with `=`.
    fix: >-
      Make a changed copy and keep it: `dx = dx.replace(qpos=qpos)`. For single entries pass
      `dx.qpos.at[i].set(x)`, and for a nested field use `mx.tree_replace({"opt.timestep": dt})`. Derived
      fields such as `xpos` stay stale until `mjx.forward` runs.
    sign: >-
      The failing line assigns one of MuJoCo's fields.
    when: {caller: ['*.qpos', '*.qvel', '*.ctrl', '*.qfrc_applied', '*.xfrc_applied', '*.mocap_pos',
      '*.geom_friction', '*.body_mass'], unless: {paste: [eqx, equinox]}}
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
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      dx.qpos = jnp.array([2.0])

      # after
      dx = dx.replace(qpos=dx.qpos.at[0].set(2.0))
      mx = mx.tree_replace({"opt.timestep": 0.01})
      assert dx.qpos.tolist() == [2.0] and mx.opt.timestep == 0.01
tags: [simulation]
backgroundTag: wrong-state
