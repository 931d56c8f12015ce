id: inertial-found-twice
repo: google/brax
slug: inertial-found-twice
writtenBy: model
errorMessage: "XML Error: Schema violation: unique element 'inertial' found {count} times"
errorClass: ValueError
needsEvidence: true
documentation: >-
  Before it compiles a model, Brax's loader moves the contents of each body without a joint into its parent.
  If both have an `<inertial>`, the parent ends up with two, although your file is valid.
solutions:
  - cause: >-
      A fixed child body has an `<inertial>` of its own.
    fix: >-
      Let MuJoCo merge the bodies: set `<compiler fusestatic="true"/>`, load the file with `mujoco.MjModel`,
      and hand the result to `mjcf.load_model`. The masses are then added properly. The merged bodies lose
      their names, and deleting one `<inertial>` instead would lose its mass.
    sign: >-
      The traceback passes through Brax's `mjcf.py`.
    when: {frames: brax/io/mjcf.py}
    example: |
      import warnings

      import mujoco

      warnings.filterwarnings("ignore", "JAXopt|Brax System")  # unrelated notices
      from brax.io import mjcf

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint type="slide"/><geom size="0.1"/>
            <inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/>
            <body pos="1 0 0"><inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/></body>
          </body>
        </worldbody>
      </mujoco>"""

      # before
      mjcf.loads(XML)

      # after
      xml = XML.replace("<mujoco>", '<mujoco><compiler fusestatic="true"/>')
      sys = mjcf.load_model(mujoco.MjModel.from_xml_string(xml))
      assert sys.link.inertia.mass.tolist() == [2] and sys.body_ipos[1].tolist() == [0.5, 0, 0]
references:
  - https://github.com/google/brax/issues/649
  - https://github.com/google-deepmind/mujoco_menagerie/issues/49
tags: [simulation]
backgroundTag: physics-model
