id: nnx-variable-in-place-operator-fails
repo: google/flax
slug: nnx-variable-in-place-operator-fails
writtenBy: model
errorMessage: "'{type}' object has no attribute '__i{operator}__'"
errorClass: AttributeError
shared: true
package: flax
since: 0.8.3
fixedIn: 0.9.0
when: {frames: [flax/nnx/nnx/variables.py, flax/experimental/nnx/nnx/variables.py], function: [__iadd__, __isub__, __imul__, __itruediv__]}
documentation: >-
  `+=`, `-=`, `*=` and the other in-place operators failed on an NNX variable that holds a JAX array or a number. The
  variable passed them on to its value, which is immutable and has no such methods.
workaround: >-
  Apply the operator to the value: `self.count.value += 1`.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  steps = nnx.Variable(jnp.array(4))
  steps += 1
  assert steps.value == 5
references:
  - https://github.com/google/flax/pull/4049
tags: [nnx]
backgroundTag: known-bug
