id: "daf6112d5053"
repo: jax-ml/jax
slug: jax-does-not-provide-the-extra
writtenBy: model
errorMessage: "jax {version} does not provide the extra '{extra}'"
wordings:
  - "jax-cuda12-plugin {version} does not provide the extra '{extra}'"
severity: warning
needs: an installation with pip
documentation: >-
  pip was asked for an extra, the name in square brackets, that this release of JAX does not define.
  pip only warns and installs JAX without those packages, so you end up on the CPU. A long series of
  these lines with falling versions means that pip could not install the GPU packages and is trying
  ever older releases.
triggerScenarios: >-
  `jax[cuda12]` is requested on native Windows or macOS, for which there are no CUDA packages, or on
  a Python too old for recent JAX. The instructions use a retired name such as `cuda111`. An old pip
  confuses `with_cuda` and `with-cuda`.
solutions:
  - fix: >-
      On Linux, upgrade pip and run `pip install -U "jax[cuda12]"` with a current Python. Check the
      result with `jax.devices()`.
    only: {platform: linux}
  - cause: There are no CUDA packages for native Windows.
    fix: On Windows, install inside WSL2 to use an NVIDIA GPU, or install plain `jax` for the CPU.
    sign: pip's output has Windows paths or `win_amd64` wheels.
    when: {platform: windows, value: extra, holds: cuda*}
    only: {platform: windows}
  - >-
    If a project pins an old JAX, take the extra's name from the installation instructions of that
    release.
  - cause: There are no CUDA packages for macOS.
    fix: >-
      Install plain `jax`, without brackets, and take the extra out of the project's requirements.
    sign: pip's output has `macosx` wheels or a Mac's paths.
    when: {platform: mac, value: extra, holds: cuda*}
    only: {platform: mac}
references:
  - https://github.com/jax-ml/jax/pull/27317
  - https://github.com/cloudhan/jax-windows-builder/issues/5
  - https://github.com/hvoss-tech/AutoForge/issues/8
tags: [installation, gpu]
backgroundTag: missing-dependency
