id: "cf8db331fe26"
repo: google/brax
slug: swimmer-unsupported-backend
writtenBy: model
errorMessage: "Unsupported backend: {backend}."
errorClass: ValueError
shared: true
documentation: >-
  Brax's `swimmer` moves by pushing against a fluid, and accepts only the `generalized` backend.
solutions:
  - cause: >-
      One backend, such as `positional` or `spring`, is passed to every environment.
    fix: >-
      Create the swimmer with `backend="generalized"`.
    example: |
      import warnings

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax import envs

      # before
      envs.get_environment("swimmer", backend="positional")

      # after
      env = envs.get_environment("swimmer", backend="generalized")
      assert env.action_size == 2 and env.sys.opt.viscosity > 0
tags: [simulation]
backgroundTag: invalid-option
