id: poetry-finds-no-jaxlib
repo: jax-ml/jax
slug: poetry-finds-no-jaxlib
writtenBy: model
errorMessage: "Unable to find installation candidates for jaxlib ({version})"
needs: Poetry and an outdated lock file
documentation: >-
  Poetry's lock file names a jaxlib for which the index has no wheel that suits this Python and
  system. Releases before 0.4.13 are gone from PyPI, and Intel Macs have no wheels from 0.5.0 on.
solutions:
  - cause: The locked release has no wheel for you.
    fix: >-
      Loosen the project's limits on `jax` and jaxlib, and run `poetry update jax jaxlib`. On an
      Intel Mac, keep both below 0.5. Where the old release is essential, install it with pip from
      the wheel index in that release's README.
  - cause: The lock file asks for a CUDA build of jaxlib, which was never on PyPI.
    fix: >-
      Depend on `jax` with its `cuda12` extra, restricted to Linux, in place of the suffixed jaxlib.
      Current releases need no other source.
    sign: The version has a `+cuda` suffix.
    when: {text: cuda*}
    only: {text: cuda*}
references:
  - https://github.com/bowang-lab/scGPT/issues/278
  - https://github.com/python-poetry/poetry/issues/6956
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/CHANGELOG.md
tags: [installation]
backgroundTag: unsupported-on-platform
