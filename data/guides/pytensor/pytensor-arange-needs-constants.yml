id: pytensor-arange-needs-constants
repo: jax-ml/jax
slug: pytensor-arange-needs-constants
writtenBy: model
errorMessage: "JAX requires the arguments of `jax.numpy.arange` to be constants. The graph that you defined thus cannot be JIT-compiled by JAX."
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  The bounds of a `pt.arange` decide the length of its result, so for JAX they must be constants or an array's shape.
  Values held in `pm.Data` and the lengths of a model's dimensions can be changed later, and are not constants.
solutions:
  - cause: A bound comes from `pm.Data` or from the length of a dimension.
    fix: >-
      Run the failing call under `with freeze_dims_and_data(model):`, imported from `pymc.model.transform.optimization`.
      That makes a copy with the present data built in, so call `pm.set_data` on the original first, and freeze again after
      each change.
    sign: The bound has the same value throughout sampling.
  - cause: A bound is a random variable or an input of the compiled function.
    fix: >-
      Make the range as long as it can ever be and mask its tail, as in `pt.where(pt.arange(largest) < n, x, 0)` with
      `largest` a Python integer.
    sign: The bound differs from one draw or call to the next.
references:
  - https://github.com/pymc-devs/pymc/issues/7348
  - https://github.com/pymc-devs/pytensor/issues/44
backgroundTag: concrete-value-required
