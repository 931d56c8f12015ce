id: "b4db52d71ce0"
repo: google/brax
slug: pipelines-are-not-maintained
writtenBy: model
errorMessage: "Brax System, piplines and environments are not actively being maintained. Please see MJX for a well maintained JAX-based physics engine: https://github.com/google-deepmind/mujoco/tree/main/mjx. For a host of environments that use MJX, see: https://github.com/google-deepmind/mujoco_playground."
errorClass: UserWarning
documentation: >-
  Brax warns each time that it builds a `System` from a model, which its physics environments do when they
  are created. The simulation still runs. The notice is about the physics and the environments, and does not
  name `brax.training`.
solutions:
  - cause: >-
      A model is loaded through `brax.io.mjcf`.
    fix: >-
      For new work, load the model with `mjx.put_model` and step it with MJX, or take an environment from
      MuJoCo Playground. MJX's trajectories differ from those of Brax's own pipelines, so a trained policy
      may need retraining. To stay on Brax, filter the warning by its first words, `Brax System`.
    example: |
      import warnings

      import mujoco
      from mujoco import mjx

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.io import mjcf

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""

      # before
      sys = mjcf.loads(XML)

      # after
      mx = mjx.put_model(mujoco.MjModel.from_xml_string(XML))
      assert mx.body_mass.tolist() == [0, 1]
tags: [simulation]
backgroundTag: deprecated-api
