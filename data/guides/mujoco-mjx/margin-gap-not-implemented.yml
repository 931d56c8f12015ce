id: "0e6fbae542b5"
repo: google-deepmind/mujoco
slug: margin-gap-not-implemented
writtenBy: model
errorMessage: "({t1}, {t2}) margin/gap not implemented."
errorClass: NotImplementedError
documentation: >-
  A contact that involves a mesh or a height field must have a margin of zero in MJX's JAX implementation.
  The margins of both geoms count, so one on the floor is enough to trigger this.
solutions:
  - cause: >-
      A geom, a `<pair>` or a `<default>` class sets `margin`.
    fix: >-
      Set `margin` to 0 on both geoms, or on their `<pair>` if they have one. The contact then starts when
      the surfaces touch, and no longer at a distance.
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <asset><mesh name="tet" vertex="0 0 0  1 0 0  0 1 0  0 0 1"/></asset>
        <worldbody>
          <geom type="plane" size="1 1 1" margin="0.001"/>
          <body name="b">
            <freejoint/><geom type="mesh" mesh="tet"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m.geom_margin[:] = 0
      m.pair_margin[:] = 0
      assert mjx.put_model(m).geom_margin.tolist() == [0, 0]
      assert mjx.make_data(m)._impl.ncon == 4  # the mesh still collides with the floor
tags: [simulation]
backgroundTag: physics-model
