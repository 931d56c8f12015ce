id: "e3bafb091610"
repo: google-deepmind/mujoco
slug: accessing-field-directly-is-deprecated
writtenBy: model
errorMessage: "Accessing `{name}` directly from `Data` is deprecated. Access it via `data._impl.{name}` instead."
wordings:
  - "Accessing `{name}` directly from `Model` is deprecated. Access it via `model._impl.{name}` instead."
errorClass: DeprecationWarning
documentation: >-
  Since MJX 3.3.3, fields whose layout depends on the implementation, such as `contact`, `ncon` and
  `efc_force`, live under `_impl`. The old spelling returns the same value, with this warning.
solutions:
  - cause: >-
      The code reads such a field straight from the `Data` or `Model`.
    fix: >-
      Put `._impl` before the field's name. What is there is private and differs between JAX and Warp, so a
      `<contact>` sensor is the more durable way to detect contacts. When the warning points into Brax, it
      is Brax's own line and you can filter it.
    example: |
      import mujoco
      import numpy as np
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

      # before
      dx.contact.dist

      # after
      assert np.allclose(dx._impl.contact.dist, [-0.01])
tags: [simulation]
