id: pivoted-qr-fails-with-magma-2-9
repo: jax-ml/jax
slug: pivoted-qr-fails-with-magma-2-9
writtenBy: model
title: Pivoted QR fails on a GPU with MAGMA 2.9.0
package: jax
since: 0.5.1
fixedIn: 0.9.0
documentation: >-
  `jax.lax.linalg.qr` with `pivoting=True` and `use_magma=True` gave MAGMA a workspace whose size came from a fixed
  formula, which does not suit routines such as `magma_zgeqp3_gpu` in MAGMA 2.9.0.
workaround: >-
  Pass `use_magma=False`, which factorizes with LAPACK on the host.
references:
  - https://github.com/jax-ml/jax/issues/34145
tags: [linalg, gpu]
backgroundTag: known-bug
