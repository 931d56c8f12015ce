id: make-data-unexpected-keyword
repo: google-deepmind/mujoco
slug: make-data-unexpected-keyword
writtenBy: model
errorMessage: "make_data() got an unexpected keyword argument '{name}'"
wordings:
  - "put_data() got an unexpected keyword argument '{name}'"
  - "put_model() got an unexpected keyword argument '{name}'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The arguments with which `mjx.make_data` and `mjx.put_data` size Warp's buffers have changed between
  releases. The caller was written for another release than yours.
solutions:
  - cause: >-
      `nconmax` was removed in MJX 3.9.0.
    fix: >-
      Rename it to `naconmax`, or upgrade the library that passes it. The number counts the contacts of all
      worlds together, and only Warp uses it.
    sign: >-
      The argument is `nconmax`.
    when: {text: "argument 'nconmax'", paste: [mjx, mujoco_playground]}
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <body name="b" pos="0 0 1">
            <freejoint/><geom size="0.1"/>
          </body>
        </worldbody>
      </mujoco>"""
      m = mujoco.MjModel.from_xml_string(XML)

      # before
      mjx.make_data(m, nconmax=64)

      # after
      assert mjx.make_data(m, naconmax=64).qpos.tolist() == [0, 0, 1, 1, 0, 0, 0]
  - cause: >-
      The argument is newer than your MJX.
    fix: >-
      Move to a later MJX: `impl` needs 3.3.4, and `naconmax` needs 3.4.0.
    sign: >-
      The argument is `impl` or `naconmax`.
    when: {text: ["argument 'impl'", "argument 'naconmax'"], paste: [mjx, mujoco_playground]}
    install: mujoco-mjx>=3.4.0
tags: [simulation]
backgroundTag: version-mismatch
