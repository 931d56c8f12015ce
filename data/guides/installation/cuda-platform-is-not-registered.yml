id: cuda-platform-is-not-registered
repo: jax-ml/jax
slug: cuda-platform-is-not-registered
writtenBy: model
errorMessage: "Could not find registered platform with name: \"cuda\""
needs: an old release of JAX
documentation: >-
  An old JAX looked for XLA's CUDA platform, and this jaxlib was built without it. The list that
  follows, typically `Interpreter Host`, names what it does have. JAX then computes on the CPU.
solutions:
  - cause: The CPU build of jaxlib is installed.
    fix: >-
      For an NVIDIA card, uninstall jaxlib first, and then install the build whose version ends in a
      `+cuda` tag, or a current `"jax[cuda12]"`. Without such a card the line does no harm.
    only: {platform: linux}
  - cause: No official CUDA build exists for this system.
    fix: Stay on the CPU, or use WSL2 if this is a Windows PC with an NVIDIA card.
    sign: The log has the paths of a Mac or of Windows.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/jax-ml/jax/issues/10349
tags: [installation, gpu]
backgroundTag: backend-unavailable
