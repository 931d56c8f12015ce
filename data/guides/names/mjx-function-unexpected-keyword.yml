id: mjx-function-unexpected-keyword
repo: google-deepmind/mujoco
slug: mjx-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  An MJX function has no parameter of this name in your release of `mujoco-mjx`. Those that put a model or
  its data on the device have changed the most.
solutions:
  - cause: >-
      The calling code and the installed MJX are of different ages.
    fix: >-
      Update the keyword, or paste the traceback to pick an MJX that still takes it, with a `mujoco` to
      match. The `backend_impl` of 3.3.3 is `impl` from 3.3.4, and `factor_m` has read the mass matrix from
      the data since it lost `qM` in 3.1.2.
    example: |
      import mujoco
      from mujoco import mjx

      m = mujoco.MjModel.from_xml_string("""<mujoco>
        <worldbody><body><joint type="slide"/><geom size="0.1" mass="2"/></body></worldbody>
      </mujoco>""")

      # before
      mx = mjx.put_model(m, backend_impl="jax")

      # after
      mx = mjx.put_model(m, impl="jax")
      assert mx.body_mass.tolist() == [0.0, 2.0]
tags: [simulation]
backgroundTag: missing-name
