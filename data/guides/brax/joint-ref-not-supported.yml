id: "6502e2b54097"
repo: google/brax
slug: joint-ref-not-supported
writtenBy: model
errorMessage: "The `ref` attribute on joint types is not supported."
errorClass: NotImplementedError
documentation: >-
  Brax's own pipelines require `qpos0` to be zero for every joint but a free one. A `ref` attribute breaks
  that, and so does any ball joint, whose rest position is the quaternion `1 0 0 0`.
solutions:
  - cause: >-
      A hinge or slide joint has a `ref`.
    fix: >-
      Use `backend="mjx"`, or delete `ref` and subtract its value from the joint's `range`, `springref` and
      every position that you set or target. Without that shift the limits move.
    sign: >-
      The XML contains `ref=`, perhaps in a default class.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 1">
            <joint type="slide" ref="1" range="0.5 2"/><geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      sys = mjcf.loads(XML.replace('ref="1" range="0.5 2"', 'range="-0.5 1"'))
      state = jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert state.x.pos.tolist() == [[0, 0, 1]] and sys.jnt_range.tolist() == [[-0.5, 1]]
  - cause: >-
      The model has a ball joint.
    fix: >-
      Move to the `mjx` backend, which simulates ball joints. Three hinges in one body are an alternative,
      but have a gimbal lock and three positions in place of four.
    sign: >-
      The XML has `type="ball"` and no `ref`.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `|np.append")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf
      from brax.mjx import pipeline as mjx_pipeline

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint type="ball"/><geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      jax.jit(generalized.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))

      # after
      state = jax.jit(mjx_pipeline.init)(sys, sys.init_q, jnp.zeros(sys.qd_size()))
      assert state.x.rot.tolist() == [[1, 0, 0, 0]]
tags: [simulation]
backgroundTag: physics-model
