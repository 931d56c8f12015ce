id: no-module-named-haiku
repo: google-deepmind/dm-haiku
slug: no-module-named-haiku
writtenBy: model
errorMessage: "No module named 'haiku'"
errorClass: ModuleNotFoundError
documentation: >-
  Haiku is not installed in the Python that runs your program. DeepMind's library is imported as
  `haiku`, but its package on PyPI is called `dm-haiku`.
triggerScenarios: >-
  Running AlphaFold, GraphCast, Grok-1 or other research code without its requirements, or in a
  different environment from the one they went into.
solutions:
  - cause: >-
      `dm-haiku` is not installed in this Python.
    fix: >-
      Run `python -m pip install dm-haiku`, or `%pip install dm-haiku` in a notebook; `pip install
      haiku` does not give you this library. Install JAX too, since Haiku leaves that to you. If the
      project pins versions, use its `requirements.txt`.
    example: |
      import sys

      # before
      # as if dm-haiku had never been installed
      sys.modules.pop("haiku", None)
      sys.path = [folder for folder in sys.path if "site-packages" not in folder]
      import haiku as hk

      # after
      # after `python -m pip install dm-haiku jax`
      import haiku as hk
      assert hk.transform(lambda x: x + 1).apply({}, None, 1) == 2
references:
  - https://github.com/benjs/nfnets_pytorch/issues/5
  - https://github.com/huggingface/huggingface_hub/issues/2161
tags: [installation]
backgroundTag: missing-dependency
