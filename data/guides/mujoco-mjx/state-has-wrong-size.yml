id: "c50169285a4a"
repo: google-deepmind/mujoco
slug: state-has-wrong-size
writtenBy: model
errorMessage: "state has size {state.size} but expected {expected_size}"
errorClass: ValueError
shared: true
documentation: >-
  `mjx.set_state` cuts one flat vector into the components that its last argument selects. The vector has
  more or fewer entries than those components together.
solutions:
  - cause: >-
      The vector was packed with other components than the call names.
    fix: >-
      Use the same `mjtState` flags for `mjx.get_state` and `mjx.set_state`. `mjSTATE_FULLPHYSICS` starts
      with the time, so a vector of `qpos` and `qvel` needs `mjSTATE_QPOS | mjSTATE_QVEL`. A batch of
      vectors needs `jax.vmap`.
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
      state, flags = jnp.array([1.0, 2.0]), mujoco.mjtState

      # before
      mjx.set_state(mx, dx, state, flags.mjSTATE_FULLPHYSICS)

      # after
      dx = mjx.set_state(mx, dx, state, flags.mjSTATE_QPOS | flags.mjSTATE_QVEL)
      assert (dx.qpos[0], dx.qvel[0]) == (1, 2)
tags: [simulation]
backgroundTag: length-mismatch
