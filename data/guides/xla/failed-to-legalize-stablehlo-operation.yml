id: failed-to-legalize-stablehlo-operation
repo: jax-ml/jax
slug: failed-to-legalize-stablehlo-operation
writtenBy: model
errorMessage: "failed to legalize operation 'stablehlo.{operation}'"
wordings:
  - "failed to legalize operation 'chlo.{operation}'"
errorClass: JaxRuntimeError
needs: a third-party backend such as Tenstorrent's or IREE
documentation: >-
  The backend's compiler cannot lower the named StableHLO operation, either at all or for these
  shapes and attributes. StableHLO is the form in which JAX hands a program to a backend. The
  reports come from compilers outside XLA, such as Tenstorrent's and IREE, and were settled there by
  adding the operation.
solutions:
  - >-
    Run once with `JAX_PLATFORMS=cpu` to see that the program itself is sound. Then upgrade the
    plugin or compiler, and search its issue tracker for the operation's name.
  - >-
    Until it is supported, compute that step on the CPU or write it another way.
    `jax.jit(f).lower(x).as_text()` shows which operations a function needs: `while` comes from
    loops such as `scan`, `reduce_window` from pooling, and `scatter` from `.at[]` updates.
references:
  - https://github.com/tenstorrent/tt-xla/issues/321
  - https://github.com/tenstorrent/tt-xla/issues/533
  - https://github.com/tenstorrent/tt-mlir/issues/7591
  - https://github.com/iree-org/iree/issues/13650
  - https://github.com/openxla/openxla-pjrt-plugin/issues/324
tags: [xla]
backgroundTag: backend-unavailable
