id: gpu-lu-and-qr-overflow-for-huge-batches
repo: jax-ml/jax
slug: gpu-lu-and-qr-overflow-for-huge-batches
writtenBy: model
title: LU and QR decompositions on a GPU overflow their indices for batch sizes near the int32 limit
package: jax
since: 0.4.35
fixedIn: 0.4.36
documentation: >-
  The GPU kernels for batched LU and QR decompositions overflowed an index when the batch size came close to the
  largest `int32`.
workaround: >-
  Split the batch, and decompose each part in a call of its own.
references:
  - https://github.com/jax-ml/jax/issues/24843
tags: [linalg, gpu]
backgroundTag: known-bug
