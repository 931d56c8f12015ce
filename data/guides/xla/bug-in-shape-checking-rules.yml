id: bug-in-shape-checking-rules
repo: jax-ml/jax
slug: bug-in-shape-checking-rules
writtenBy: model
errorMessage: "This is a bug in JAX's shape-checking rules; please report it!"
errorClass: RuntimeError
needs: JAX 0.2 or older
documentation: >-
  Releases up to JAX 0.2 added this sentence when XLA refused an operation that JAX had let through.
  The "bug" is the missing check. In most reports the program was at fault too, and the text before
  this sentence says how.
solutions:
  - >-
    Read the part after `Invalid argument:`, and compare the shapes and dtypes in it with your call.
    The reports include too few strides for a convolution, an index into an empty array, and a row
    assigned to a single element.
  - fix: Run the same code on a current JAX, which catches these itself and names the argument.
    install: jax
references:
  - https://github.com/jax-ml/jax/issues/5087
  - https://github.com/jax-ml/jax/issues/2671
  - https://github.com/jax-ml/jax/issues/1403
tags: [xla]
backgroundTag: shape-mismatch
