id: "3251a89fe73f"
repo: google-deepmind/mujoco
slug: spec-signature-does-not-match
writtenBy: model
errorMessage: "mjSpec signature does not match mjx.Model signature: {spec.signature} != {model.signature}"
errorClass: ValueError
documentation: >-
  `bind` finds an element of an `MjSpec` in the model by its index. The signatures show that the spec no
  longer has the structure from which this model was compiled, so the index could be another element's.
solutions:
  - cause: >-
      The spec was edited after `compile`, or the element comes from another spec.
    fix: >-
      Compile after the last edit, and call `mjx.put_model` on that model. Data made for the earlier model
      must be made again.
    example: |
      import mujoco
      from mujoco import mjx

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      spec = mujoco.MjSpec.from_string(XML)
      mx = mjx.put_model(spec.compile())
      spec.worldbody.add_body(name="target", pos=[1, 0, 0])
      m = spec.compile()

      # before
      mx.bind(spec.body("target"))

      # after
      mx = mjx.put_model(m)
      assert mx.bind(spec.body("target")).pos.tolist() == [1, 0, 0]
tags: [simulation]
backgroundTag: wrong-state
