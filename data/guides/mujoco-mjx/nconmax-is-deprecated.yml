id: "ddfb6f62bc75"
repo: google-deepmind/mujoco
slug: nconmax-is-deprecated
writtenBy: model
errorMessage: "nconmax will be deprecated in mujoco-mjx>=3.5. Use naconmax instead."
errorClass: DeprecationWarning
documentation: >-
  MJX 3.4.0 to 3.8.1 accept `nconmax` with this warning. From 3.9.0 on, passing it is a `TypeError`.
solutions:
  - cause: >-
      `mjx.make_data` is called with the old name for Warp's contact capacity.
    fix: >-
      Pass the same number as `naconmax`. It is shared by the whole batch, so scale it with the number of
      environments.
    runOn: [3.8.0]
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

      # before
      mjx.make_data(m, nconmax=64)

      # after
      assert mjx.make_data(m, naconmax=64).qpos.tolist() == [0]
tags: [simulation]
