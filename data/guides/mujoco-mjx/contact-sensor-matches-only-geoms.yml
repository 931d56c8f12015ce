id: "a46f5ec80a7f"
repo: google-deepmind/mujoco
slug: contact-sensor-matches-only-geoms
writtenBy: model
errorMessage: "Contact sensor with body matching semantics not implemented for JAX backend."
wordings:
  - "Contact sensor with subtree matching semantics not implemented for JAX backend."
  - "Contact sensor with site matching semantics not implemented for JAX backend."
errorClass: NotImplementedError
documentation: >-
  A `<contact>` sensor can select its contacts by geom, body, subtree or site. Of these, MJX's JAX
  implementation handles only geoms.
solutions:
  - cause: >-
      The sensor uses `body1`, `body2`, `subtree1`, `subtree2` or `site`.
    fix: >-
      Name the geoms with `geom1` and `geom2`. A body or subtree with several colliding geoms takes one
      sensor for each, and you combine the readings. A site's volume has no equivalent: read `pos` and
      filter on it.
    example: |
      import warnings

      import jax
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <geom name="floor" type="plane" size="1 1 1"/>
          <body name="b" pos="0 0 0.09">
            <joint type="slide"/><geom name="foot" size="0.1" mass="1"/>
          </body>
        </worldbody>
        <sensor><contact body1="b" geom2="floor" data="found"/></sensor>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m = mujoco.MjModel.from_xml_string(XML.replace('body1="b"', 'geom1="foot"'))
      dx = jax.jit(mjx.forward)(mjx.put_model(m), mjx.make_data(m))
      assert dx.sensordata.tolist() == [1]
tags: [simulation]
backgroundTag: physics-model
