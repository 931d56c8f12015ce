id: "253fa52271d4"
repo: google-deepmind/mujoco
slug: flex-not-implemented
writtenBy: model
errorMessage: "Flex not implemented for JAX backend."
errorClass: NotImplementedError
documentation: >-
  The model has a deformable object, made by `<flexcomp>` or `<flex>`. MJX's JAX implementation simulates
  rigid bodies only.
symptoms:
  - cloth or soft body in MJX
solutions:
  - cause: >-
      The scene contains cloth, a rope or a soft body.
    fix: >-
      Simulate this model with MuJoCo's own `mujoco.mj_step`, giving up `jit`, `vmap` and gradients. To stay
      in JAX, remove the flex or approximate it with rigid bodies and joints.
    example: |
      import mujoco
      import numpy as np
      from mujoco import mjx

      XML = """<mujoco><worldbody>
        <flexcomp name="rope" type="grid" dim="1" count="2 1 1" spacing="0.1 0.1 0.1">
          <edge equality="true"/>
        </flexcomp>
      </worldbody></mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.put_model(m)

      # after
      d = mujoco.MjData(m)
      mujoco.mj_step(m, d)
      assert np.isclose(d.qvel[2], -9.81 * m.opt.timestep)
tags: [simulation]
backgroundTag: physics-model
