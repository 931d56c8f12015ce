id: "17d80d1ee48c"
repo: jax-ml/jax
slug: vmap-needs-a-vmap-method
writtenBy: model
errorMessage: "vmap is only supported for the {primitive} primitive when vmap_method is one of 'sequential', 'sequential_unrolled', 'expand_dims', 'broadcast_all', or 'legacy_vectorized'. Got vmap_method={vmap_method}."
wordings:
  - "vmap is only supported for the {value} primitive when vmap_method is one of 'sequential', 'expand_dims', 'broadcast_all', or 'legacy_vectorized'."
errorClass: NotImplementedError
documentation: >-
  Under `jax.vmap`, JAX has to know whether your external function can take a whole batch or must be
  called for each element, and it cannot find that out for itself. `vmap_method=None` means that you
  did not say. Older releases fell back to a loop.
triggerScenarios: >-
  `jax.pure_callback` or `jax.ffi.ffi_call` is used under `jax.vmap` after an upgrade. The mapping
  is indirect, through `jax.jacfwd` or a sampler that runs several chains.
solutions:
  - fix: >-
      Pass `vmap_method="sequential"`. It is right for any function, but makes one call for each
      element. If the function handles leading batch axes, pass `vmap_method="broadcast_all"` for a
      single call. Arguments that are not mapped are repeated to the batch size. If it also broadcasts
      like NumPy, `vmap_method="expand_dims"` avoids the repetition by giving those arguments an axis
      of size 1.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  rows = jnp.array([[1.0, 5.0, 2.0], [9.0, 7.0, 8.0]])
  scalar = jax.ShapeDtypeStruct((), jnp.float32)

  # before
  jax.vmap(lambda row: jax.pure_callback(np.median, scalar, row))(rows)

  # after
  medians = jax.vmap(lambda row: jax.pure_callback(np.median, scalar, row, vmap_method="sequential"))
  assert medians(rows).tolist() == [2.0, 8.0]
tags: [callbacks, vmap, ffi]
backgroundTag: missing-transformation-rule
