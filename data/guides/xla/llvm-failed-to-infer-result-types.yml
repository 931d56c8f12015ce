id: llvm-failed-to-infer-result-types
repo: jax-ml/jax
slug: llvm-failed-to-infer-result-types
writtenBy: model
errorMessage: "LLVM ERROR: Failed to infer result type(s)."
wordings:
  - "LLVM ERROR: Failed to infer result types"
needs: an Apple GPU with jax-metal
documentation: >-
  A compiler pass built an operation whose operands do not fit it, and MLIR aborted the process. The
  fault is the compiler's. In the JAX reports that compiler is Apple's `jax-metal`, where a
  broadcast followed by a transpose under `jax.jit` is enough. Other tools built on MLIR, such as
  IREE and Mojo, use the same words.
solutions:
  - cause: Apple's Metal plugin mishandles the program.
    fix: >-
      If `jax-metal` is installed, start Python with `JAX_PLATFORMS=cpu` or uninstall the plugin. To
      stay on the Apple GPU, find the function that aborts and call it without `jax.jit`, which
      avoided the crash in the small reproduction.
    sign: The program runs on a Mac.
    when: [{platform: mac}, {release: jax-metal}, {paste: METAL}]
    only: {platform: mac}
  - cause: Another backend's compiler has a bug.
    fix: >-
      See whether the newest JAX still aborts. If so, `python -X faulthandler` shows the call that
      was being compiled, which is what a bug report needs.
    sign: No Apple GPU is involved.
references:
  - https://github.com/jax-ml/jax/issues/25302
  - https://github.com/marin-community/levanter/issues/864
tags: [metal, xla]
backgroundTag: internal-invariant
