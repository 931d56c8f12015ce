id: "9920114e03d6"
repo: jax-ml/jax
slug: no-matching-distribution-for-jaxlib
writtenBy: model
errorMessage: "No matching distribution found for jaxlib"
wordings:
  - "Could not find a version that satisfies the requirement jaxlib"
needs: an unsupported Python or an outdated pin
documentation: >-
  pip found no jaxlib wheel that fits the requested version, your Python and your operating system
  together. jaxlib is published only as prebuilt wheels, and PyPI no longer has any from before
  0.4.13, nor 0.4.14 to 0.4.17. The list after `from versions:` shows what does fit. If it says
  `none`, the interpreter or platform is the obstacle, not the pin.
triggerScenarios: >-
  An old pin is being installed on a newer Python. The pin has a suffix like `+cuda11.cudnn86`,
  which was never on the default index. Or the platform has no wheels, such as CUDA on Windows.
solutions:
  - cause: The pinned jaxlib is gone from PyPI, or has no wheel for your Python.
    fix: >-
      Drop the pin and take a `jax` and jaxlib that have wheels for your Python; an NVIDIA GPU on
      Linux also needs the `jax[cuda12]` extra. An old project may then meet APIs that have been
      removed.
    only: {unless: {text: cuda*, platform: [mac, windows]}}
    install: jaxlib
  - fix: >-
      To reproduce an old environment, create it with the Python version that the project used, and
      pick the nearest `jaxlib` from pip's list along with the matching `jax`. The builds in that
      list are for the CPU, so a GPU also needs that release's CUDA extra.
    only: {unless: {text: cuda*, platform: [mac, windows]}}
  - fix: >-
      For a pin with a `+cuda` suffix, pass pip's `-f` option with the JAX wheel index that the
      project's README names. In a requirements file that option goes on a line of its own.
    only: {platform: linux}
  - cause: The requirements ask for a CUDA build on a Mac or on native Windows.
    fix: >-
      Remove the `+cuda` suffix or the `cuda` extra from the requirement, to get the CPU build.
      Those wheels were made for Linux alone, which includes WSL2.
    sign: The requirement mentions `cuda`, and pip is not running on Linux.
    when: {text: cuda*, platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/jax-ml/jax/issues/507
  - https://github.com/jax-ml/jax/issues/5805
  - https://github.com/PWhiddy/PokemonRedExperiments/issues/137
  - https://github.com/google/hypernerf/issues/43
  - https://github.com/xai-org/grok-1/pull/170
tags: [installation]
backgroundTag: missing-dependency
