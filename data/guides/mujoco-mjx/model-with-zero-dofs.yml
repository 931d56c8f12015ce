id: "5bbd14998928"
repo: google-deepmind/mujoco
slug: model-with-zero-dofs
writtenBy: model
errorMessage: "Scan across Model with zero DoFs unsupported."
errorClass: ValueError
documentation: >-
  No body of the model has a joint, so nothing in it can move. MuJoCo runs such a model, but MJX's pass over
  the kinematic tree does not.
solutions:
  - cause: >-
      The bodies are all welded to the world.
    fix: >-
      Add a `<freejoint/>` or a `<joint>` to the body that should move. For a scene that really is static,
      get the poses once from `mujoco.mj_forward` and transfer them with `mjx.put_data`.
    example: |
      import warnings

      import jax
      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "np.append")  # from NumPy, about a line of MJX

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 1">
            <geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)
      mx, dx = mjx.put_model(m), mjx.make_data(m)

      # before
      jax.jit(mjx.kinematics)(mx, dx)

      # after
      m = mujoco.MjModel.from_xml_string(XML.replace("<geom", "<freejoint/><geom"))
      dx = jax.jit(mjx.kinematics)(mjx.put_model(m), mjx.make_data(m))
      assert m.nv == 6 and dx.xpos[1].tolist() == [0, 0, 1]
tags: [simulation]
backgroundTag: physics-model
