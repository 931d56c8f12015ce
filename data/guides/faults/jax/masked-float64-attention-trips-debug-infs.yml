id: masked-float64-attention-trips-debug-infs
repo: jax-ml/jax
slug: masked-float64-attention-trips-debug-infs
writtenBy: model
errorMessage: "invalid value (inf) encountered in convert_element_type"
errorClass: FloatingPointError
shared: true
package: jax
since: 0.4.31
fixedIn: 0.10.1
when: {caller: dot_product_attention}
documentation: >-
  With `jax_debug_infs` on, `jax.nn.dot_product_attention` raised for masked float64 input, because its own value for
  hidden positions overflowed when it converted the logits to float32. The result itself was finite.
workaround: >-
  Call it inside `with jax.debug_infs(False):`, or give it float32 arrays.
reproduction: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_enable_x64", True)
  jax.config.update("jax_debug_infs", True)
  values = jnp.array([2.0, 4.0]).reshape(1, 2, 1, 1)
  same = jnp.ones_like(values)
  out = jax.nn.dot_product_attention(same, same, values, is_causal=True)
  assert out.ravel().tolist() == [2, 3]
references:
  - https://github.com/jax-ml/jax/issues/37422
tags: [nn]
backgroundTag: known-bug
