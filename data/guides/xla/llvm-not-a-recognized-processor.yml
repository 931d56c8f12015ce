id: llvm-not-a-recognized-processor
repo: jax-ml/jax
slug: llvm-not-a-recognized-processor
writtenBy: model
errorMessage: "'{processor}' is not a recognized processor for this target (ignoring processor)"
wordings:
  - "LLVM ERROR: 64-bit code requested on a subtarget that doesn't support it!"
  - "'{feature}' is not a recognized feature for this target (ignoring feature)"
shared: true
needs: a jaxlib built for another processor
documentation: >-
  The compiler inside jaxlib does not know the processor that it was asked to generate code for. On
  ARM and POWER machines this has meant a faulty build of jaxlib, and the first computation may then
  abort.
solutions:
  - cause: >-
      This build of jaxlib lacks support for your processor.
    fix: >-
      Install another build. The 0.4.9 wheel for Apple silicon was broken in this way, so take any
      later release. If conda-forge's package does it on ARM Linux, try the wheel from PyPI in a
      clean environment.
    install: jaxlib
references:
  - https://github.com/jax-ml/jax/issues/15951
  - https://github.com/conda-forge/jax-feedstock/issues/167
  - https://github.com/jax-ml/jax/issues/9670
tags: [cpu, installation]
backgroundTag: unsupported-on-platform
