id: cannot-import-mjx
repo: google-deepmind/mujoco
slug: cannot-import-mjx
writtenBy: model
errorMessage: "cannot import name 'mjx' from 'mujoco'"
wordings:
  - "No module named 'mujoco.mjx'"
errorClass: ImportError
documentation: >-
  MJX is imported as `mujoco.mjx`, but is distributed separately, as `mujoco-mjx`.
solutions:
  - cause: >-
      MuJoCo is installed without MJX.
    fix: >-
      Run `python -m pip install mujoco-mjx`, and restart the kernel in a notebook. For a GPU, install JAX's
      CUDA build as well, since MJX asks only for plain `jax`.
    example: |
      import sys

      import mujoco

      # before
      # a MuJoCo without the package
      vars(mujoco).pop("mjx", None)
      sys.modules.pop("mujoco.mjx", None)
      mujoco.__path__ = []
      from mujoco import mjx

      # after
      from mujoco import mjx
      m = mujoco.MjModel.from_xml_string("<mujoco/>")
      assert mjx.put_model(m).opt.timestep == 0.002
tags: [simulation]
backgroundTag: missing-dependency
