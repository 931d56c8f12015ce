id: "ef47ee394db1"
repo: jax-ml/jax
slug: failed-to-deserialize-the-mosaic-module
writtenBy: model
errorMessage: "Failed to deserialize the Mosaic module"
errorClass: JaxRuntimeError
needs: a TPU with a mismatched installation
documentation: >-
  JAX hands each TPU kernel to `libtpu` in a versioned format, and `libtpu` could not read it.
  Nearly always `libtpu` is the older of the two; "expected <= 7 but got 8" says that it reads up to
  format 7 and was given 8. Programs without Pallas kernels may go on working, which hides the
  mismatch until the first kernel is compiled.
triggerScenarios: >-
  `jax` and `jaxlib` were upgraded, perhaps as a dependency of another package, while the image's
  `libtpu` stayed. Both `libtpu` and the older `libtpu-nightly` are installed, or `TPU_LIBRARY_PATH`
  points to an old copy.
commonSituations: >-
  A notebook that installs a model's requirements on a hosted TPU runtime, then fails in the
  attention layer.
solutions:
  - >-
    Uninstall `libtpu` and `libtpu-nightly`, run `pip install -U "jax[tpu]"` so that all the parts
    come from one release, and restart Python.
  - >-
    If another package fixes the `libtpu` version, as `torch_xla` does, install the `jax` and
    `jaxlib` versions that it asks for. You lose newer Pallas features.
  - >-
    If the error survives a reinstall, unset `TPU_LIBRARY_PATH` and look at the build date in
    `jax.devices()[0].client.platform_version` to see which library is really loaded.
references:
  - https://github.com/google-deepmind/weathernext/issues/132
  - https://github.com/pytorch/xla/issues/9614
tags: [pallas, tpu, installation]
backgroundTag: version-mismatch
