id: "1426b4afcbfd"
repo: jax-ml/jax
slug: pallas-tpu-requires-recent-libtpu
writtenBy: model
errorMessage: "Pallas TPU requires a libtpu version that's at most a month old. Found version string:\n{version}"
wordings:
  - "Pallas TPU requires a recent libtpu version (at least 0.0.53). Found version string:\n{platform_version}"
  - "Pallas TPU requires a recent libtpu version (at least 0.0.46). Found version string:\n{platform_version}"
  - "Pallas TPU requires a recent libtpu version (at least {minimum}). Found version string:\n{version}"
errorClass: RuntimeError
needs: a TPU with a mismatched installation
documentation: >-
  Before lowering a TPU kernel, Pallas checks that the loaded `libtpu` is new enough for the code it
  is about to generate. "A month old" is measured against a date written into your JAX release, not
  against today, so a matching pair does not expire. The version string shows when the loaded
  library was built.
triggerScenarios: >-
  JAX was upgraded without the `tpu` extra, leaving the previous `libtpu` in place. A lock file or a
  base image pins `libtpu` separately from `jax`.
solutions:
  - >-
    Install JAX with its extra, `pip install "jax[tpu]==VERSION"` with your JAX version filled in,
    which pulls the `libtpu` made for it. Do this on every host and restart the processes.
  - >-
    If `libtpu` has to stay, go back to the JAX release from the same period.
references:
  - https://github.com/jax-ml/jax/pull/28652
  - https://github.com/pytorch/helion/pull/1641
tags: [pallas, tpu, installation]
backgroundTag: version-mismatch
