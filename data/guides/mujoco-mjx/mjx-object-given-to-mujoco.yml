id: mjx-object-given-to-mujoco
repo: google-deepmind/mujoco
slug: mjx-object-given-to-mujoco
writtenBy: model
errorMessage: "mj_{function}(): incompatible function arguments. The following argument types are supported:"
wordings:
  - "__init__(): incompatible constructor arguments. The following argument types are supported:\n    1. mujoco._structs.MjData(arg0: mujoco._structs.MjModel)"
errorClass: TypeError
needsEvidence: true
documentation: >-
  MuJoCo's `mj_` functions and the `MjData` constructor are C bindings. They take only `mujoco.MjModel` and
  `mujoco.MjData`, and the end of the message prints what they got.
solutions:
  - cause: >-
      An `mjx.Model` or `mjx.Data` went to MuJoCo, perhaps through `mjx.get_data` or `mjx.put_data`.
    fix: >-
      Keep the original `MjModel` and pass that, also to those two functions. Turn MJX's data into an
      `MjData` with `mjx.get_data(m, dx)`, outside `jit`.
    sign: >-
      After `Invoked with` stands `Model(nq=` or `Data(time=`.
    when: {paste: ['Model(nq=*', 'Data(time=*']}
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
      mx, dx = mjx.put_model(m), mjx.make_data(m)
      dx = dx.replace(qpos=jnp.array([2.0]))

      # before
      mujoco.mj_forward(mx, dx)

      # after
      d = mjx.get_data(m, dx)
      mujoco.mj_forward(m, d)
      assert d.xpos[1].tolist() == [0, 0, 2]
tags: [simulation]
backgroundTag: wrong-argument-type
