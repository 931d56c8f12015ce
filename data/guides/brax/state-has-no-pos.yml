id: state-has-no-pos
repo: google/brax
slug: state-has-no-pos
writtenBy: model
errorMessage: "'State' object has no attribute 'pos'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  Brax's private `_reformat_contact` took and returned the whole simulation state until 0.12.3. Since 0.12.4
  it takes and returns only the contacts. Code that calls it the old way, such as MJX's `training_apg.ipynb`
  tutorial, makes it read a contact's `pos` from the state.
solutions:
  - cause: >-
      The state is passed to `_reformat_contact`.
    fix: >-
      Write `data = data.replace(contact=_reformat_contact(sys, data._impl.contact))`. `data.contact` will
      not do for a Brax state, where it has been converted already. Both names are private and may change
      again.
    sign: >-
      The traceback goes through `_reformat_contact`.
    when: [{function: _reformat_contact}, {caller: _reformat_contact(}]
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax.io import mjcf
      from brax.mjx import pipeline
      from brax.mjx.pipeline import _reformat_contact

      sys = mjcf.loads("""<mujoco>
        <option iterations="1" ls_iterations="1"/>
        <worldbody>
          <geom type="plane" size="1 1 1"/>
          <body pos="0 0 1"><joint type="slide"/><geom size="0.25"/></body>
        </worldbody>
      </mujoco>""")
      data = jax.jit(pipeline.init)(sys, sys.init_q, jnp.zeros(1))

      # before
      data = _reformat_contact(sys, data)

      # after
      data = data.replace(contact=_reformat_contact(sys, data._impl.contact))
      assert data.contact.dist.tolist() == [0.75] and data.contact.link_idx[1].tolist() == [0]
references:
  - https://github.com/google-deepmind/mujoco/issues/2822
tags: [simulation]
backgroundTag: version-mismatch
