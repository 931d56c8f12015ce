id: no-matching-distribution-for-cuda-plugin
repo: jax-ml/jax
slug: no-matching-distribution-for-cuda-plugin
writtenBy: model
errorMessage: "No matching distribution found for jax-cuda{package}"
wordings:
  - "Could not find a version that satisfies the requirement jax-cuda{package}"
needs: pip on a platform without the wheel
documentation: >-
  `jax[cuda12]` and `jax[cuda13]` depend on plugin packages that exist only as Linux wheels, for
  x86_64 and aarch64. pip found none for this system, this Python and the version wanted.
solutions:
  - cause: There is no CUDA plugin wheel for this platform or Python.
    fix: >-
      On Linux, upgrade pip and remove the version pin, or use a Python that the pinned release
      supported. Anywhere else, take plain `jax` for the CPU, or use WSL2 on Windows.
    only: {platform: linux}
  - cause: The CUDA plugin does not exist for macOS.
    fix: >-
      Delete the `jax-cuda` and `nvidia-` lines from the requirements, and any `cuda` extra. Plain
      `jax` runs on the Mac's CPU.
    sign: pip is running on a Mac.
    when: {platform: mac}
    only: {platform: mac}
  - cause: The CUDA plugin does not exist for native Windows.
    fix: >-
      Repeat the installation inside WSL2 to use the card, or install `jax` without an extra for the
      CPU.
    sign: pip is running on Windows.
    when: {platform: windows}
    only: {platform: windows}
references:
  - https://github.com/jax-ml/jax/issues/23824
  - https://github.com/jax-ml/jax/issues/22776
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
  - https://github.com/google-gemma/cookbook/issues/238
tags: [installation, gpu]
backgroundTag: unsupported-on-platform
