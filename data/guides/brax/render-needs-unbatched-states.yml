id: "12ad2aa11366"
repo: google/brax
slug: render-needs-unbatched-states
writtenBy: model
errorMessage: "Expected state.x position and rotation to have 2 shape dimensions but received len(pos.shape)={pos_shape} and len(rot.shape)={rot_shape}"
errorClass: RuntimeError
documentation: >-
  Brax's HTML and JSON output takes a list with one pipeline state for each frame, each of a single world.
  Here `x.pos` has another number of axes than its two, links and coordinates.
symptoms:
  - Brax html.render fails on a batched rollout
solutions:
  - cause: >-
      The states come from a batched environment.
    fix: >-
      Select one environment in every frame, with `jax.tree.map(lambda x: x[0], state)`. A batch of size 1
      needs this too. The stacked output of `lax.scan` must likewise be split into a list along its time
      axis.
    example: |
      import json
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax.generalized import pipeline as generalized
      from brax.io import mjcf

      from brax.io import json as brax_json

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)
      init = jax.vmap(lambda q: generalized.init(sys, q, jnp.zeros(1)))
      frames = [jax.jit(init)(jnp.array([[1.0], [2.0]]))]

      # before
      brax_json.dumps(sys, frames)

      # after
      frames = [jax.tree.map(lambda x: x[0], state) for state in frames]
      scene = json.loads(brax_json.dumps(sys, frames))
      assert scene["states"]["x"][0]["pos"] == [[0, 0, 1]]
tags: [simulation]
backgroundTag: wrong-rank
