id: "e812bfd0e5f0"
repo: google-deepmind/mujoco
slug: contact-sensor-netforce
writtenBy: model
errorMessage: "Contact sensor with netforce reduction not implemented for JAX backend."
errorClass: NotImplementedError
documentation: >-
  With `reduce="netforce"`, a contact sensor merges all its contacts into one force in the world frame.
  MJX's JAX implementation can only report contacts one by one.
solutions:
  - cause: >-
      A contact sensor asks for the net force.
    fix: >-
      Remove `reduce`, set `num` to the most contacts that the pair can have, and add up the readings. Each
      `force` is in its own contact frame, normal first, so ask for `normal` too and multiply by it. That
      sum leaves out friction, for which you also need `tangent`.
    example: |
      import warnings

      import jax
      import mujoco
      import numpy as np
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <geom name="floor" type="plane" size="1 1 1"/>
          <body name="b" pos="0 0 0.09">
            <joint type="slide"/><geom name="foot" size="0.1" mass="1"/>
          </body>
        </worldbody>
        <sensor><contact geom1="floor" geom2="foot" data="force normal" reduce="netforce"/></sensor>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m = mujoco.MjModel.from_xml_string(XML.replace('reduce="netforce"', 'num="1"'))
      dx = jax.jit(mjx.forward)(mjx.put_model(m), mjx.make_data(m))
      readings = dx.sensordata.reshape(-1, 6)
      total = readings[:, 0] @ readings[:, 3:]
      assert total[2] > 0 and np.isclose(total[2], dx.qfrc_constraint[0])
tags: [simulation]
backgroundTag: physics-model
