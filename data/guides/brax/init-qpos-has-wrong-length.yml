id: "8c2b17c7a9e3"
repo: google/brax
slug: init-qpos-has-wrong-length
writtenBy: model
errorMessage: "init_qpos had length {size} but expected length {mj.nq}."
errorClass: ValueError
documentation: >-
  Brax reads a starting pose from the model's `<numeric name="init_qpos">`. It must have one number for each
  entry of `qpos`: 7 for a free joint, and 1 for each hinge or slide.
solutions:
  - cause: >-
      Joints were added to or removed from a copy of a model, such as the ant.
    fix: >-
      Update `init_qpos` to list all joints in the model's order, or delete it to start from the pose in the
      XML.
    example: |
      import warnings

      warnings.filterwarnings("ignore", "JAXopt|Brax System")  # unrelated notices
      from brax.io import mjcf

      XML = """<mujoco>
        <custom><numeric name="init_qpos" data="0 0 2"/></custom>
        <worldbody>
          <body name="b">
            <freejoint/><geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""

      # before
      mjcf.loads(XML)

      # after
      sys = mjcf.loads(XML.replace("0 0 2", "0 0 2 1 0 0 0"))
      assert sys.init_q.tolist() == [0, 0, 2, 1, 0, 0, 0]
tags: [simulation]
