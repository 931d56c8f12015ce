id: brax-v2-moved
repo: google/brax
slug: brax-v2-moved
writtenBy: model
errorMessage: "No module named 'brax.v2'"
wordings:
  - "cannot import name 'v2' from 'brax'"
  - "No module named 'brax.v2.io'"
errorClass: ModuleNotFoundError
documentation: >-
  `brax.v2` was the preview of the current engine, in Brax 0.1.0 to 0.1.2. In 0.9.0 it became `brax` itself.
solutions:
  - cause: >-
      The import dates from the preview.
    fix: >-
      Remove `.v2` from the import. The base classes of environments are now in `brax.envs.base`, and the
      training wrappers in `brax.envs.wrappers.training`.
    only: {unless: {text: brax.v2.io}}
    example: |
      import warnings

      warnings.filterwarnings("ignore", "JAXopt|Brax System|Accessing `")  # unrelated notices
      from brax import envs

      # before
      from brax.v2 import envs

      # after
      env = envs.get_environment("inverted_pendulum")
      assert env.backend == "generalized" and env.action_size == 1
  - cause: >-
      The preview is installed, from a wheel that lacks its `io` package.
    fix: >-
      Upgrade Brax, and then import from `brax` in place of `brax.v2`.
    sign: >-
      The missing module is `brax.v2.io`.
    when: {text: brax.v2.io}
    only: {text: brax.v2.io}
    install: brax>=0.9.0
references:
  - https://github.com/google/brax/issues/306
tags: [simulation]
backgroundTag: removed-api
