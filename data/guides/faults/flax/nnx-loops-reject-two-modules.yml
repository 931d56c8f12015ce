id: nnx-loops-reject-two-modules
repo: google/flax
slug: nnx-loops-reject-two-modules
writtenBy: model
errorMessage: "nnx.while_loop requires body function's input and output to have the same reference and pytree structure, but they differ. {rest}"
errorClass: ValueError
shared: true
package: flax
since: 0.10.1
fixedIn: 0.10.3
when: {frames: flax/nnx/transforms/iteration.py, paste: "Mismatch custom node data: NodeDef", unless: {paste: "index=0"}}
documentation: >-
  `nnx.while_loop` and `nnx.fori_loop` failed when the carried value held two or more modules, even if the body
  changed no structure. Flax numbered each module's parts alone for the input, and all together for the output.
workaround: >-
  Make the modules attributes of one `nnx.Module`, and carry that.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  def body(carry):
      first, second, x = carry
      return first, second, second(first(x)) + 1

  one, two = (nnx.Linear(1, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0)) for _ in range(2))
  *_, x = nnx.while_loop(lambda carry: carry[2][0] < 3, body, (one, two, jnp.zeros(1)))
  assert x.tolist() == [3]
references:
  - https://github.com/google/flax/pull/4390
tags: [nnx, transforms]
backgroundTag: known-bug
