id: segmentation-fault-in-jax
repo: jax-ml/jax
slug: segmentation-fault-in-jax
writtenBy: model
errorMessage: "Fatal Python error: Segmentation fault"
wordings:
  - "Segmentation fault (core dumped)"
needs: a faulty installation or a compiler bug
symptoms: [segfault, SIGSEGV, segmentation fault core dumped]
explainedBy:
  - "3b921c274c5b"  # plugin-not-compatible-with-jaxlib
needsEvidence: true
documentation: >-
  Native code touched invalid memory during a call into JAX. The frames are listed innermost first:
  `backend_compile` at the top means that XLA was compiling, and another package there makes that
  package the first suspect. The dump gives the place and not the reason. If all you have is
  `Segmentation fault (core dumped)`, `python -X faulthandler` prints it.
solutions:
  - cause: A plugin does not match jaxlib, or JAX's native code has a bug.
    fix: >-
      Check in `pip list` that jaxlib and every `jax-cuda` package have one version: a plugin from
      0.4.32 on crashes an older jaxlib at the first array, even under `JAX_PLATFORMS=cpu`. If they
      agree, try the newest release in an empty environment, and report a crash that remains with a
      backtrace from `gdb`.
    sign: The dump lists files of JAX.
    when:
      - {frames: [jax, jaxlib], unless: {paste: [bindcraft, colabdesign]}}
      - {paste: [jax/_src, jaxlib/xla_client.py], unless: {paste: [bindcraft, colabdesign]}}
  - cause: This build of Python crashes when XLA records a stack trace.
    fix: >-
      Switch to another build of the interpreter. uv's Python 3.13.4 crashed in GPU compilation
      where the same version from pyenv did not.
    sign: >-
      `gdb` shows `_Unwind_Backtrace` in `libgcc_s`.
    only: {platform: linux}
  - cause: BindCraft crashes with this build of JAX or of PyRosetta.
    fix: >-
      Rebuild the environment with a JAX from the 0.4 series and its CUDA packages; that ended the crash
      for a user who had 0.6.0. If `python -X faulthandler` shows PyRosetta at the top instead, reinstall
      PyRosetta, which BindCraft's author names as the usual source.
    sign: The output names BindCraft or ColabDesign.
    when: {paste: [bindcraft, colabdesign]}
    only: {paste: [bindcraft, colabdesign]}
references:
  - https://github.com/jax-ml/jax/issues/24901
  - https://github.com/jax-ml/jax/issues/29373
  - https://github.com/jax-ml/jax/issues/29139
  - https://github.com/jax-ml/jax/issues/9929
  - https://github.com/martinpacesa/BindCraft/issues/312
tags: [xla, installation]
backgroundTag: internal-invariant
