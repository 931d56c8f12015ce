id: nnx-while-loop-fails-on-shared-submodule
repo: google/flax
slug: nnx-while-loop-fails-on-shared-submodule
writtenBy: model
errorMessage: "'NodeRef' object has no attribute 'subgraphs'"
errorClass: AttributeError
shared: true
package: flax
since: 0.10.1
fixedIn: 0.10.2
when: {frames: flax/nnx/transforms/iteration.py, function: per_node_def}
documentation: >-
  `nnx.while_loop` failed on a model that refers to one submodule from two places, as with tied layers or a shared
  `nnx.Rngs`.
workaround: >-
  Split the model with `nnx.split`, carry its state through `jax.lax.while_loop`, and call `nnx.merge` in the body.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  class Tied(nnx.Module):
      def __init__(self):
          self.encode = self.decode = nnx.Linear(1, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))

  def body(carry):
      model, x = carry
      return model, model.decode(model.encode(x)) + 1

  _, x = nnx.while_loop(lambda carry: carry[1][0] < 3, body, (Tied(), jnp.zeros(1)))
  assert x.tolist() == [3]
references:
  - https://github.com/google/flax/pull/4379
tags: [nnx, transforms]
backgroundTag: known-bug
