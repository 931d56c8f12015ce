id: tpu-multislice-corrupts-data
repo: jax-ml/jax
slug: tpu-multislice-corrupts-data
writtenBy: model
title: A job on several TPU slices silently corrupts data with the yanked JAX 0.4.32
package: jax
since: 0.4.32
fixedIn: 0.4.33
documentation: >-
  The `libtpu` that JAX 0.4.32 pinned corrupted data when one job used more than one TPU slice, as in training on
  several v5e slices. The release was yanked for it.
workaround: >-
  Run on a single slice, or go back to JAX 0.4.31 with its own `libtpu`. When you upgrade, install `jax[tpu]` so
  that `libtpu` moves too.
references:
  - https://github.com/jax-ml/jax/commit/80e1c94de63e7f89667cdf35f38d8fe298e97a50
tags: [tpu, distributed]
backgroundTag: known-bug
