id: "77e34a272add"
repo: google-deepmind/mujoco
slug: condim-1-with-elliptic-cone
writtenBy: model
errorMessage: "condim=1 with ConeType.ELLIPTIC not implemented."
errorClass: NotImplementedError
documentation: >-
  The model has a frictionless contact, `condim="1"`, together with elliptic friction cones. `mjx.put_model`
  accepts it, and `mjx.make_data` then refuses.
solutions:
  - cause: >-
      `cone="elliptic"` is set, and some pair of geoms has `condim` 1.
    fix: >-
      Set the cone to pyramidal, which changes how the other contacts slip but leaves this one frictionless.
      To keep elliptic cones, raise those geoms to `condim="3"` and give both a very small `friction`.
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <option cone="elliptic"/>
        <worldbody>
          <geom type="plane" size="1 1 1" condim="1"/>
          <body name="b">
            <freejoint/><geom size="0.1" condim="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.make_data(m)

      # after
      m.opt.cone = mujoco.mjtCone.mjCONE_PYRAMIDAL
      assert mjx.make_data(m)._impl.contact.dim.tolist() == [1]
tags: [simulation]
backgroundTag: physics-model
