id: "08675dc4e59e"
repo: google-deepmind/mujoco
slug: collisions-not-implemented
writtenBy: model
errorMessage: "({t1}, {t2}) collisions not implemented."
wordings:
  - "({g1}, {g2}) has no collision function"
errorClass: NotImplementedError
documentation: >-
  MJX's JAX implementation needs a collision function for every pair of geoms that may touch, even if they
  never do. In 4.2.0 a cylinder or an ellipsoid cannot collide with a box, a mesh or a height field.
symptoms:
  - cylinder does not collide with a box or mesh in MJX
solutions:
  - cause: >-
      A cylinder or an ellipsoid can meet a box, a mesh or a height field.
    fix: >-
      Change that geom to a capsule, a sphere, a box or a mesh, which collide with all three. A capsule with
      a cylinder's `size` is longer by its radius at each end, so shorten it. Its mass changes too, unless
      the geom has `mass` or the body has an `<inertial>`.
    sign: >-
      The task needs contact between the two geoms.
    example: |
      import mujoco
      import numpy as np
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <geom type="box" size="1 1 0.1"/>
          <body name="b" pos="0 0 1">
            <freejoint/><geom name="wheel" type="cylinder" size="0.1 0.2"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      spec = mujoco.MjSpec.from_string(XML)
      wheel = spec.geom("wheel")
      wheel.type, wheel.size, wheel.mass = mujoco.mjtGeom.mjGEOM_CAPSULE, [0.1, 0.1, 0], m.body_mass[1]
      mx = mjx.put_model(spec.compile())
      assert np.allclose(mx.body_mass, m.body_mass) and np.isclose(mx.geom_rbound[1], 0.2)
  - cause: >-
      The two geoms are allowed to collide, but have no need to.
    fix: >-
      Set `contype="0" conaffinity="0"` on the geom, and list the contacts that it still needs as `<pair>`
      elements. It keeps its mass and is still drawn, but passes through everything else.
    sign: >-
      One of them is decoration, or is out of the other's reach.
    example: |
      import mujoco
      import numpy as np
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <geom type="box" size="1 1 0.1"/>
          <body name="b" pos="0 0 1">
            <freejoint/><geom name="wheel" type="cylinder" size="0.1 0.2"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      m.geom("wheel").contype = m.geom("wheel").conaffinity = 0
      assert np.allclose(mjx.put_model(m).body_mass, m.body_mass)
      assert mjx.make_data(m)._impl.ncon == 0
  - cause: >-
      This release lacks a pair that later ones have.
    fix: >-
      Upgrade MJX. A cylinder on a plane came in 3.1.5, height fields in 3.1.6, and a sphere against a
      cylinder or an ellipsoid in 3.2.4.
    sign: >-
      The message pairs a plane or a sphere with a cylinder or an ellipsoid.
    when: [{text: '*mjGEOM_PLANE*'}, {text: '*mjGEOM_SPHERE*'}]
    install: mujoco-mjx>=3.2.4
references:
  - https://github.com/google-deepmind/mujoco/issues/1632
  - https://github.com/google-deepmind/mujoco/issues/1908
  - https://github.com/google-deepmind/mujoco/issues/2126
  - https://github.com/google-deepmind/mujoco/issues/2420
  - https://github.com/google-deepmind/mujoco/issues/1575
tags: [simulation]
backgroundTag: physics-model
