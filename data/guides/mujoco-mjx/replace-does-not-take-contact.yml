id: replace-does-not-take-contact
repo: google-deepmind/mujoco
slug: replace-does-not-take-contact
writtenBy: model
errorMessage: "Data.__init__() got an unexpected keyword argument 'contact'"
errorClass: TypeError
documentation: >-
  `replace` sets only the top-level fields of an `mjx.Data`. `contact` moved under `_impl` in MJX 3.3.3, and
  although it can still be read by its old name, it cannot be set by it.
solutions:
  - cause: >-
      Older code calls `data.replace(contact=...)`.
    fix: >-
      Use `data.tree_replace({"_impl.contact": contact})`, or a longer path for one array of it.
      `mjx.forward` and `mjx.step` detect collisions anew and overwrite what you set.
    example: |
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <geom name="floor" type="plane" size="1 1 1"/>
          <body name="b" pos="0 0 0.09">
            <joint type="slide"/><geom name="foot" size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      d = mujoco.MjData(m)
      mujoco.mj_forward(m, d)
      dx = mjx.put_data(m, d)
      contact = dx._impl.contact.replace(dist=jnp.array([-0.5]))

      # before
      dx.replace(contact=contact)

      # after
      dx = dx.tree_replace({"_impl.contact": contact})
      assert dx._impl.contact.dist.tolist() == [-0.5]
tags: [simulation]
backgroundTag: removed-api
