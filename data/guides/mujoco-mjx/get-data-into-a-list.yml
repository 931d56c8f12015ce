id: "ee1e2ebb6274"
repo: google-deepmind/mujoco
slug: get-data-into-a-list
writtenBy: model
errorMessage: "destination is a list, but d is not batched."
errorClass: ValueError
documentation: >-
  A list as the first argument of `mjx.get_data_into` stands for one `MjData` per world of a batch. This
  `mjx.Data` is a single world, as its `qpos` has one axis.
solutions:
  - cause: >-
      Code for a batch now runs on one world.
    fix: >-
      Pass the `MjData` itself, without the list. It is filled in place.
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
      d, dx = mujoco.MjData(m), mjx.make_data(m).replace(qpos=jnp.array([2.0]))

      # before
      mjx.get_data_into([d], m, dx)

      # after
      mjx.get_data_into(d, m, dx)
      assert d.qpos.tolist() == [2.0]
tags: [simulation]
backgroundTag: wrong-rank
