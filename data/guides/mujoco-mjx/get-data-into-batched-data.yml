id: "831b0e452084"
repo: google-deepmind/mujoco
slug: get-data-into-batched-data
writtenBy: model
errorMessage: "destination is a an MjData, but d is batched."
errorClass: ValueError
documentation: >-
  One `mujoco.MjData` holds one world. The `mjx.Data` given to `mjx.get_data_into` has a leading batch axis
  on `qpos`.
solutions:
  - cause: >-
      The data came out of `vmap` or `scan`, and is copied whole for a viewer or renderer.
    fix: >-
      Pick one world first, with `jax.tree.map(lambda x: x[i], batch)`. For all of them, `mjx.get_data(m,
      batch)` returns a list.
    example: |
      import jax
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
      d, dx = mujoco.MjData(m), mjx.make_data(m)
      batch = jax.vmap(lambda q: dx.replace(qpos=q))(jnp.array([[1.0], [2.0], [3.0]]))

      # before
      mjx.get_data_into(d, m, batch)

      # after
      mjx.get_data_into(d, m, jax.tree.map(lambda x: x[1], batch))
      assert d.qpos.tolist() == [2.0]
tags: [simulation]
backgroundTag: wrong-rank
