id: "2b1b0fb865dd"
repo: jax-ml/jax
slug: numpy-masked-arrays-not-supported
writtenBy: model
errorMessage: "numpy masked arrays are not supported as direct inputs to JAX functions. Use arr.filled() to convert the value to a standard numpy array."
errorClass: ValueError
documentation: >-
  A `numpy.ma.MaskedArray` is data plus a mask of missing entries, and a JAX array has no place for
  the mask. Dropping it would let placeholder values into your results, so JAX refuses the array
  even when nothing in it is masked.
triggerScenarios: >-
  Data read with netCDF4, which returns masked arrays by default, or produced by
  `np.ma.masked_invalid` or `np.genfromtxt(..., usemask=True)`, is passed to a JAX function.
solutions:
  - >-
    Pass the data and the mask separately: `arr.filled(0)` and `~np.ma.getmaskarray(arr)`. Give the
    second to the `where` argument of reductions, so that the filler is not counted.
  - >-
    If no entry is missing, `np.asarray(arr)` is enough. It discards the mask without looking at it.
  - >-
    For floats, use `arr.filled(np.nan)` with `jnp.nanmean` and its relatives. NaNs that enter other
    arithmetic can spread into gradients.
exampleFix: |
  import jax.numpy as jnp
  import numpy as np

  readings = np.ma.masked_equal([2.0, -999.0, 4.0], -999.0)

  # before
  jnp.mean(jnp.asarray(readings))

  # after
  valid = ~np.ma.getmaskarray(readings)
  assert jnp.mean(jnp.asarray(readings.filled(0)), where=valid) == 3.0
tags: [numpy, dtypes]
backgroundTag: wrong-argument-type
