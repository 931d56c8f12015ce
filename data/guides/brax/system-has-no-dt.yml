id: system-has-no-dt
repo: google/brax
slug: system-has-no-dt
writtenBy: model
errorMessage: "'System' object has no attribute 'dt'"
wordings:
  - "System.__init__() got an unexpected keyword argument 'dt'"
errorClass: AttributeError
documentation: >-
  Brax 0.10.4 removed `System.dt`. The physics time step is now MuJoCo's own option, `sys.opt.timestep`.
solutions:
  - cause: >-
      Code for an earlier Brax reads or replaces `sys.dt`.
    fix: >-
      Read `sys.opt.timestep`, and set it with `sys = sys.tree_replace({"opt.timestep": dt})`. An
      environment's `env.dt` still exists, and is that step times `n_frames`.
    example: |
      import warnings

      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt|Brax System")  # unrelated notices
      from brax.io import mjcf

      XML = """<mujoco>
        <worldbody>
          <body name="b">
            <joint name="j" type="slide"/><geom size="0.1" mass="1"/>
          </body>
        </worldbody>
      </mujoco>"""
      sys = mjcf.loads(XML)

      # before
      sys.dt

      # after
      assert np.isclose(sys.opt.timestep, 0.002)
      sys = sys.tree_replace({"opt.timestep": 0.004})
      assert sys.opt.timestep == 0.004
tags: [simulation]
backgroundTag: removed-api
