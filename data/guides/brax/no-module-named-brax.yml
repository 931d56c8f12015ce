id: no-module-named-brax
repo: google/brax
slug: no-module-named-brax
writtenBy: model
errorMessage: "No module named 'brax'"
errorClass: ModuleNotFoundError
documentation: >-
  This Python has no Brax. MJX does not depend on it, although MJX's tutorials train with it.
solutions:
  - cause: >-
      Only JAX or MJX was installed.
    fix: >-
      Install it with `python -m pip install brax`. The trainers of Brax 0.14.2 call
      `jax.device_put_replicated`, so they need a JAX before 0.10.
    example: |
      import sys
      import warnings

      warnings.filterwarnings("ignore", "JAXopt")  # an unrelated notice

      # before
      # a Python without the package
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import brax

      # after
      import brax
      assert brax.Transform.zero().rot.tolist() == [1, 0, 0, 0]
references:
  - https://github.com/google-deepmind/mujoco/issues/1722
tags: [simulation]
backgroundTag: missing-dependency
