id: "28d13e8b68d8"
repo: google-deepmind/mujoco
slug: f-argument-has-wrong-length
writtenBy: model
errorMessage: "f argument \"{idx}\" with type \"{typ}\" has length \"{len(arg)}\" which does not match the in_types[{idx}] expected length of \"{size[typ]}\"."
errorClass: IndexError
documentation: >-
  An array in the `Data` or `Model` has another length than the model's sizes call for. The letter after
  `type` says which size: `q` is `nq`, `v` is `nv`, `u` is `nu`, `a` is `na`, `b` is `nbody` and `j` is
  `njnt`.
solutions:
  - cause: >-
      A batch of worlds went to a function that takes one.
    fix: >-
      Map the function over the data: `jax.vmap(mjx.step, in_axes=(None, 0))(mx, batch)`. Every field needs
      the batch axis, so build the batch under `vmap` as well.
    sign: >-
      The length that it got is your batch size.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      mx, dx = mjx.put_model(m), mjx.make_data(m)
      batch = jax.vmap(lambda q: dx.replace(qpos=q))(jnp.array([[1.0], [2.0], [3.0]]))

      # before
      jax.jit(mjx.kinematics)(mx, batch)

      # after
      out = jax.jit(jax.vmap(mjx.kinematics, in_axes=(None, 0)))(mx, batch)
      assert out.xpos[:, 1, 2].tolist() == [1, 2, 3]
  - cause: >-
      `qpos` was built with one entry for each degree of freedom.
    fix: >-
      Start from `m.qpos0` and change the entries that you need. A free joint takes 7 positions but 6
      velocities, and a ball joint 4 and 3, because orientations are quaternions.
    sign: >-
      The type is `q`, and the length is a little too short.
    only: {text: 'type "q"'}
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <freejoint/><geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      jax.jit(mjx.kinematics)(mx, dx.replace(qpos=jnp.zeros(m.nv)))

      # after
      out = jax.jit(mjx.kinematics)(mx, dx.replace(qpos=jnp.array(m.qpos0).at[2].set(1)))
      assert out.xpos[1].tolist() == [0, 0, 1]
  - cause: >-
      The action has another length than the model has actuators.
    fix: >-
      Give `ctrl` exactly `m.nu` entries, in the order of the `<actuator>` section. Joints without an
      actuator get none.
    sign: >-
      The type is `u`.
    when: {text: 'type "u"'}
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><joint type="hinge"/><geom size="0.1"/>
          </body>
        </worldbody>
        <actuator><motor joint="j"/></actuator>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      jax.jit(mjx.forward)(mx, dx.replace(ctrl=jnp.ones(m.nv)))

      # after
      out = jax.jit(mjx.forward)(mx, dx.replace(ctrl=jnp.ones(m.nu)))
      assert out.qfrc_actuator.tolist() == [1, 0]
tags: [simulation]
