id: "3d633ec06971"
repo: jax-ml/jax
slug: jax-requires-jaxlib
writtenBy: model
errorMessage: "jax requires jaxlib to be installed. See https://github.com/jax-ml/jax#installation for installation instructions."
wordings:
  - "jax requires jaxlib to be installed. See https://github.com/google/jax#installation for installation instructions."
  - "No module named 'jaxlib'"
errorClass: ModuleNotFoundError
needs: an installation without jaxlib
documentation: >-
  `jax` is installed, but jaxlib, which holds the XLA compiler and which JAX cannot run without, is
  not. Current releases pull it in automatically, but older ones left the choice of build to you.
triggerScenarios: >-
  An old `jax` was installed without an extra, or with `--no-deps`. Or no `jaxlib` wheel exists for
  the platform, as on 32-bit Python or BSD.
solutions:
  - cause: >-
      `jax` was installed without jaxlib.
    fix: >-
      Install the jaxlib that belongs to your `jax`, with the same interpreter that shows the error.
      A `jax` from before 0.4.13 has to be upgraded as well, because PyPI no longer has a jaxlib for
      it. If pip finds no wheel, switch to a 64-bit Python on Linux, Windows or an Apple-silicon
      Mac. Elsewhere `jaxlib` has to be built from source. If you do not use JAX and some other
      library merely probes for it, `pip uninstall jax` removes the half installation.
    install: jaxlib
references:
  - https://github.com/jax-ml/jax/issues/6071
  - https://github.com/jina-ai/dalle-flow/issues/108
tags: [installation]
backgroundTag: missing-dependency
